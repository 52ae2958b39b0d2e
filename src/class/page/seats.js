// The two sides of a game. A clock counts down here, but only the server says when a flag has fallen.

import { part, picture, showEach } from "./parts.js";

/** @import {Seat} from "./link.js" */

const TICK_MS = 200;

let timer = 0;

/** @param {Pick<Seat, "name" | "side" | "color" | "picture">} seat */
function makeSeat({ name, side, color, picture: number }) {
  const element = document.createElement("div");
  const label = document.createElement("strong");
  element.className = color;
  element.setAttribute("role", "group");
  element.setAttribute("aria-label", `${side}: ${name}`);
  label.textContent = name;
  element.append(number === null ? "" : picture(number), label, document.createElement("time"));
  return element;
}

/** @param {number} milliseconds */
function clockFace(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {Seat[]} seats */
export function showSeats(seats) {
  const arrived = performance.now();
  const faces = seats.map(({ name, side, color, picture }) => ({ name, side, color, picture }));
  showEach("seats", faces, makeSeat);

  function tick() {
    for (const [index, { moving, milliseconds, running }] of seats.entries()) {
      const element = part("seats").children[index];
      const elapsed = running ? performance.now() - arrived : 0;
      const face = milliseconds === null ? "" : clockFace(milliseconds - elapsed);
      element.classList.toggle("moving", moving);
      if (element.lastChild && element.lastChild.textContent !== face) element.lastChild.textContent = face;
    }
  }

  clearInterval(timer);
  tick();
  if (seats.some((seat) => seat.running)) timer = setInterval(tick, TICK_MS);
}
