// The board: 64 buttons, drawn as the server says. It turns taps and drags into acts, and knows no chess.

/** @import {Act, Shape, Square, State} from "./link.js" */

/** A finger that moves less is tapping. */
const LEAST_DRAG_PX = 10;

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
function svg(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/** @param {number[]} numbers of the pictures, from back to front */
export function picture(...numbers) {
  const frame = svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" });
  frame.append(...numbers.map((number) => svg("use", { href: `#picture-${number}` })));
  return frame;
}

/**
 * @param {Element} parent
 * @param {Element[]} children
 */
export function refill(parent, children) {
  parent.textContent = "";
  parent.append(...children);
}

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
  /** @type {?{pointer: number, index: number, x: number, y: number, carried: ?SVGElement}} */
  let drag = null;
  let hasDragged = false;

  const buttons = Array.from({ length: 64 }, (_, index) => {
    const button = document.createElement("button");
    button.tabIndex = index === 0 ? 0 : -1;
    button.onclick = () => hasDragged || send({ act: "tap", square: squares[index].square });
    button.onpointerdown = ({ isPrimary, pointerId: pointer, clientX: x, clientY: y }) => {
      hasDragged = false;
      if (isPrimary && button.classList.contains("movable")) drag = { pointer, index, x, y, carried: null };
    };
    button.onkeydown = (event) => {
      hasDragged = false;
      const next = buttons[index + ({ ArrowLeft: -1, ArrowRight: 1, ArrowUp: -8, ArrowDown: 8 }[event.key] ?? 64)];
      if (!next) return;
      event.preventDefault();
      [button.tabIndex, next.tabIndex] = [-1, 0];
      next.focus();
    };
    return button;
  });
  board.append(...buttons);

  addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (drag?.pointer !== pointerId) return;
    const piece = squares[drag.index].piece;
    if (!drag.carried && piece !== null && Math.hypot(clientX - drag.x, clientY - drag.y) >= LEAST_DRAG_PX) {
      drag.carried = document.body.appendChild(picture(piece));
      drag.carried.classList.add("carried");
      drag.carried.style.width = `${board.clientWidth / 6}px`;
      buttons[drag.index].classList.add("lifted");
    }
    if (drag.carried) Object.assign(drag.carried.style, { left: `${clientX}px`, top: `${clientY}px` });
  });

  /** @param {PointerEvent} event */
  function letGo({ type, pointerId, clientX, clientY }) {
    if (drag?.pointer !== pointerId) return;
    const { index, carried } = drag;
    drag = null;
    if (!carried) return;
    carried.remove();
    buttons[index].classList.remove("lifted");
    hasDragged = true;
    const under = document.elementFromPoint(clientX, clientY);
    const target = squares.find((_, place) => buttons[place] === under);
    if (target && type === "pointerup") send({ act: "drag", from: squares[index].square, to: target.square });
  }
  addEventListener("pointerup", letGo);
  addEventListener("pointercancel", letGo);

  return (state) => {
    squares = state.squares;
    squares.forEach((square, index) => {
      paint(buttons[index], square);
      buttons[index].classList.toggle("movable", state.movable.includes(square.square));
    });
    refill(shapes, state.shapes.flatMap(paths));
  };
}
