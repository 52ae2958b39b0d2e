// The board: 64 buttons, drawn as the server says. It turns taps and drags into acts, and knows no chess.

import { picture, refill, svg } from "./parts.js";
import { doubleTaps } from "./taps.js";

/** @import {Act, Shape, Square, State} from "./link.js" */
/** @typedef {{clientX: number, clientY: number}} Point */

/** A finger that moves less is tapping. */
const LEAST_DRAG_PX = 10;
const DOUBLE_TAP_MS = 350;

/** @param {Shape} shape */
function paths({ line, head, color, edge, width, dashes }) {
  const stroke = { stroke: color, "stroke-width": width, "stroke-dasharray": dashes.join(" ") || "none" };
  const under = { stroke: edge || "none", "stroke-linejoin": "round", fill: "none" };
  return [
    svg("path", { d: line, "stroke-width": width + 0.03, ...under }),
    svg("path", { d: head && `${head} Z`, "stroke-width": 0.03, ...under }),
    svg("path", { d: line, fill: "none", "stroke-linejoin": "round", ...stroke }),
    svg("path", { d: head, fill: color }),
  ];
}

/**
 * @param {HTMLElement} button
 * @param {Square} square
 */
function paint(button, { square, name, ground, glow, pictures }) {
  button.setAttribute("aria-label", name);
  [button.dataset.file, button.dataset.rank] = square;
  button.style.background = glow ? `radial-gradient(${glow} 25%, ${ground} 95%)` : ground;
  // A touch is lost if its element goes, so only a change is drawn.
  if (button.dataset.pictures !== pictures.join()) refill(button, [picture(...pictures)]);
  button.dataset.pictures = pictures.join();
}

/**
 * @param {HTMLElement} board
 * @param {Element} shapes
 * @param {(act: Act) => void} send
 * @returns {(state: State) => void} draws a state
 */
export function makeBoard(board, shapes, send) {
  /** @type {Square[]} */
  let squares = [];
  /** @type {?{index: number, x: number, y: number, carried: ?SVGElement}} */
  let drag = null;
  let hasDragged = false;
  const isSecondTap = doubleTaps(DOUBLE_TAP_MS);

  /**
   * @param {number} index
   * @param {Point} point
   */
  function takeHold(index, { clientX, clientY }) {
    letGo(null);
    hasDragged = false;
    if (buttons[index].classList.contains("movable")) drag = { index, x: clientX, y: clientY, carried: null };
  }

  /** @param {Point} point */
  function carry({ clientX, clientY }) {
    if (!drag) return;
    const piece = squares[drag.index].piece;
    if (!drag.carried && piece !== null && Math.hypot(clientX - drag.x, clientY - drag.y) >= LEAST_DRAG_PX) {
      drag.carried = document.body.appendChild(picture(piece));
      drag.carried.classList.add("carried");
      drag.carried.style.width = `${board.clientWidth / 6}px`;
      buttons[drag.index].classList.add("lifted");
    }
    if (drag.carried) Object.assign(drag.carried.style, { left: `${clientX}px`, top: `${clientY}px` });
  }

  /** @param {?Point} point where the piece is dropped, unless the drag was cut short */
  function letGo(point) {
    if (!drag) return;
    const { index, carried } = drag;
    drag = null;
    if (!carried) return;
    carried.remove();
    buttons[index].classList.remove("lifted");
    hasDragged = true;
    const under = point && document.elementFromPoint(point.clientX, point.clientY);
    const target = squares.find((_, place) => buttons[place] === under);
    if (target) send({ act: "drag", from: squares[index].square, to: target.square });
  }

  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -8, ArrowDown: 8 };
  const buttons = Array.from({ length: 64 }, (_, index) => {
    const button = document.createElement("button");
    button.tabIndex = index === 0 ? 0 : -1;
    button.onclick = (event) => {
      if (!hasDragged && !isSecondTap(event)) send({ act: "tap", square: squares[index].square });
    };
    // Touch and mouse events, since iOS 12 has no others.
    button.onmousedown = (event) => takeHold(index, event);
    button.addEventListener("touchstart", (event) => takeHold(index, event.changedTouches[0]), { passive: true });
    button.onkeydown = (event) => {
      hasDragged = false;
      const next = buttons[index + steps[event.key]];
      if (!next) return;
      event.preventDefault();
      button.tabIndex = -1;
      next.tabIndex = 0;
      next.focus();
    };
    return button;
  });
  board.append(...buttons);

  /** @param {TouchEvent} event */
  function carryByFinger(event) {
    // Otherwise the page would scroll.
    if (drag && event.cancelable) event.preventDefault();
    carry(event.changedTouches[0]);
  }
  board.addEventListener("touchmove", carryByFinger, { passive: false });
  board.addEventListener("touchend", (event) => letGo(event.changedTouches[0]));
  board.addEventListener("touchcancel", () => letGo(null));
  addEventListener("mousemove", carry);
  addEventListener("mouseup", letGo);

  return (state) => {
    squares = state.squares;
    squares.forEach((square, index) => {
      paint(buttons[index], square);
      buttons[index].classList.toggle("movable", state.movable.includes(square.square));
    });
    refill(shapes, state.shapes.flatMap(paths));
  };
}
