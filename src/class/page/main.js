// The pupil's page: it shows each state that the server sends.

import { makeBoard } from "./board.js";
import { connect } from "./link.js";
import { fitText, part, picture, setText, showEach } from "./parts.js";
import { showSeats } from "./seats.js";
import { doubleTaps } from "./taps.js";
import { follow } from "./voice.js";

/** @import {Act, State} from "./link.js" */

const MAIN_BUTTONS = ["done", "next", "again", "yes", "accept", "play-computer", "play-partner"];
const DOUBLE_PRESS_MS = 600;
const BETWEEN_KNOCKS_MS = 3000;
/** More dots than these are drawn small. */
const FEW_DOTS = 16;

const isSecondPress = doubleTaps(DOUBLE_PRESS_MS);

/**
 * @param {HTMLElement} element
 * @param {Act} act
 */
function sendOnPress(element, act) {
  element.onclick = (event) => {
    if (!isSecondPress(event)) send(act);
  };
}

/** @param {State["buttons"][number]} offer */
function makeButton({ button, label, picture: number }) {
  const element = document.createElement("button");
  element.className = MAIN_BUTTONS.includes(button) ? "button main" : "button";
  element.setAttribute("aria-label", label);
  const words = document.createElement("span");
  words.textContent = label;
  element.append(picture(number), words);
  sendOnPress(element, { act: "press", button });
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

/** @param {State["collection"][number]} badge */
function makeBadge({ name, pictures, stars }) {
  const element = document.createElement("li");
  const count = document.createElement("strong");
  count.textContent = stars;
  element.append(...pictures.map((number) => picture(number)), count, name);
  return element;
}

/** @param {{animal: number, name: string, picture: number}} choice */
function makeAnimal({ animal, name, picture: number }) {
  const element = document.createElement("button");
  element.setAttribute("aria-label", name);
  element.append(picture(number), name);
  sendOnPress(element, { act: "choose", animal });
  return element;
}

/**
 * @param {string} id
 * @param {?number} number
 */
function showPicture(id, number) {
  showEach(id, number === null ? [] : [number], (only) => picture(only));
}

/** @param {State} state */
function showLobby(state) {
  setText("lobby-prompt", state.prompt);
  setText("lobby-remark", state.remark.text);
  showPicture("portrait", state.portrait);
  showEach("lobby-buttons", state.buttons, makeButton);
  // Others are choosing at the same moment, which must not replace the buttons.
  const choices = state.animals.map(({ animal, name, picture }) => ({ animal, name, picture }));
  showEach("animals", choices, makeAnimal);
  for (const [index, { taken }] of state.animals.entries()) {
    part("animals").children[index].classList.toggle("taken", taken);
  }
}

/** @param {State} state */
function showDesk(state) {
  for (const id of /** @type {const} */ (["name", "prompt", "words"])) setText(id, state[id]);
  setText("remark", state.remark.text);
  part("remark").className = state.remark.tone;
  showPicture("animal", state.animal);
  showPicture("mover", state.mover);
  part("swap").hidden = state.switch === null;
  part("pupil").toggleAttribute("disabled", state.switch === null);
  part("pupil").setAttribute("aria-label", state.switch || state.name);
  showEach("dots", state.dots, makeDot);
  part("dots").classList.toggle("many", state.dots.length > FEW_DOTS);
  showEach("buttons", state.buttons, makeButton);
  part("buttons").classList.toggle("many", state.buttons.length > 2);
  showSeats(state.seats);
  showEach("collection", state.collection, makeBadge);
  part("collection").hidden = state.collection.length === 0;
  part("board").style.visibility = state.collection.length === 0 ? "" : "hidden";
  drawBoard(state);
  fit();
}

/** On a phone, `100vh` reaches under the browser's own bars. */
function fit() {
  document.documentElement.style.setProperty("--height", `${innerHeight}px`);
  fitText("question");
  fitText("answer");
}

/** @param {State["labels"]} labels */
function showLabels(labels) {
  for (const id of /** @type {const} */ (["lost", "slow", "closed", "mute"])) setText(id, labels[id]);
  for (const id of /** @type {const} */ (["read", "always"])) part(id).setAttribute("aria-label", labels[id]);
  setText("rejoin-label", labels.rejoin);
}

/** @param {State} state */
function show(state) {
  const isAtWork = state.squares.length > 0;
  document.documentElement.lang = state.language;
  part("desk").hidden = !isAtWork;
  part("lobby").hidden = isAtWork;
  if (isAtWork) showDesk(state);
  else showLobby(state);
  showLabels(state.labels);
  follow(state);
}

/** Leaves this page only once there is a class to go to, since the browser's error page would leave a child stranded. */
function knock() {
  const enter = (/** @type {Response} */ response) => (response.ok ? location.reload() : location.assign("/"));
  const wait = () => {
    part("closed").hidden = false;
    part("rejoin").hidden = true;
    setTimeout(knock, BETWEEN_KNOCKS_MS);
  };
  fetch(location.pathname, { method: "HEAD" }).then(enter, wait);
}

const send = connect({
  show,
  lost(isLost) {
    part("lost").hidden = !isLost;
  },
  slow(isSlow) {
    part("slow").hidden = !isSlow;
  },
  farewell(text) {
    setText("farewell-text", text);
    part("desk").hidden = true;
    part("lobby").hidden = true;
    part("farewell").hidden = false;
  },
});
const drawBoard = makeBoard(part("board"), part("shapes"), send);
sendOnPress(part("pupil"), { act: "press", button: "switch" });
part("rejoin").onclick = knock;
addEventListener("resize", fit);
