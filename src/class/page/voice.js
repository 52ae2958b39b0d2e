// Reading aloud, with the tablet's own voices only: the others send the words away.

import { part } from "./parts.js";

/** @import {State} from "./link.js" */

const RATE = 0.85;
const COMPLAINT_MS = 7000;

/** @type {State | undefined} */
let shown;
let isAlways = false;
let hasComplained = false;

/** @param {string} language */
function ownVoice(language) {
  const mainPart = (/** @type {string} */ code) => code.toLowerCase().split(/[-_]/)[0];
  const voices = window.speechSynthesis ? speechSynthesis.getVoices() : [];
  const fitting = voices.filter((voice) => voice.localService && mainPart(voice.lang) === mainPart(language));
  return fitting.find((voice) => voice.default) || fitting[0];
}

function complain() {
  if (hasComplained) return;
  hasComplained = true;
  part("mute").hidden = false;
  setTimeout(() => {
    part("mute").hidden = true;
  }, COMPLAINT_MS);
}

/**
 * @param {string[]} parts
 * @param {string} language
 */
function speak(parts, language) {
  const words = parts.join(" ").trim();
  if (!words) return;
  const voice = ownVoice(language);
  if (!voice) return complain();
  const utterance = new SpeechSynthesisUtterance(words);
  Object.assign(utterance, { voice, lang: voice.lang, rate: RATE });
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

function readAll() {
  if (shown) speak([shown.spoken.task, shown.spoken.remark], shown.language);
}

/** @param {boolean} isOn */
function setAlways(isOn) {
  isAlways = isOn;
  part("always").setAttribute("aria-pressed", String(isOn));
}

/**
 * Reads what is new, if the child has asked for that.
 * @param {State} state
 */
export function follow(state) {
  const before = shown;
  shown = state;
  if (!before) return;
  // The next child on this tablet chooses for themselves.
  if (before.animal !== state.animal) setAlways(false);
  if (!isAlways) return;
  const { task, remark } = state.spoken;
  const newTask = task === before.spoken.task ? "" : task;
  const newRemark = remark === before.spoken.remark ? "" : remark;
  speak(state.remark.tone === "plain" ? [newTask, newRemark] : [newRemark, newTask], state.language);
}

// Some browsers start to load their voices only when they are first asked.
ownVoice("");
part("read").onclick = readAll;
part("always").onclick = () => {
  setAlways(!isAlways);
  if (isAlways) readAll();
  else if (window.speechSynthesis) speechSynthesis.cancel();
};
