// The pupil's page: it shows each state that the server sends.

import { makeBoard, picture, refill } from "./board.js";
import { connect } from "./link.js";

/** @import {State} from "./link.js" */

const MAIN_BUTTONS = ["done", "next", "again"];

/** @param {string} id */
function part(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no ${id}`);
  return element;
}

/**
 * A screen reader reads a text again whenever it is set.
 * @param {string} id
 * @param {string} text
 */
function setText(id, text) {
  if (part(id).textContent !== text) part(id).textContent = text;
}

/** @param {State["buttons"][number]} offer */
function makeButton({ button, label, picture: number }) {
  const element = document.createElement("button");
  element.className = MAIN_BUTTONS.includes(button) ? "button main" : "button";
  element.setAttribute("aria-label", label);
  element.append(number === null ? label : picture(number));
  element.onclick = () => send({ act: "press", button });
  return element;
}

/** @param {State["dots"][number]} dot */
function makeDot({ standing, sign, name, current }) {
  const element = document.createElement("span");
  Object.assign(element, { className: standing, textContent: sign });
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", name);
  element.setAttribute("aria-current", String(current));
  return element;
}

/** @param {State} state */
function show(state) {
  document.documentElement.lang = state.language;
  part("desk").hidden = false;
  for (const id of /** @type {const} */ (["name", "prompt", "words"])) setText(id, state[id]);
  setText("remark", state.remark.text);
  part("remark").className = state.remark.tone;
  refill(part("animal"), [picture(state.animal)]);
  refill(part("dots"), state.dots.map(makeDot));
  // A button that is replaced under a finger is not pressed.
  const offers = JSON.stringify(state.buttons);
  if (part("buttons").dataset.offers !== offers) refill(part("buttons"), state.buttons.map(makeButton));
  part("buttons").dataset.offers = offers;
  drawBoard(state);
}

const send = connect({
  show,
  lost(isLost) {
    part("lost").hidden = !isLost;
  },
  farewell(text) {
    setText("farewell-text", text);
    [part("desk").hidden, part("farewell").hidden] = [true, false];
  },
});
const drawBoard = makeBoard(part("board"), part("shapes"), send);
