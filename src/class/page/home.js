// Homework from the disk. It takes the place of link.js, and looks up states that were worked out beforehand.

/** @import {Act, Listener, State} from "./link.js" */

/**
 * A view is a number in the pool, and holds what differs from its task's first state. After a step the task is at the
 * stage of that number, or offers a pawn's choices, or is "solved", or the move was "refused", "wrong" or "fine".
 * @typedef {[view: number, then: number | string | Choices]} Step
 * @typedef {{[button: string]: Step}} Choices
 */
/**
 * A position in which a move is wanted.
 * @typedef {object} Stage
 * @property {number} again
 * @property {number[]} hints
 * @property {Record<string, number>} taps
 * @property {Record<string, Record<string, Step>>} moves
 */
/**
 * @typedef {object} Picks
 * @property {Record<string, {view: number, hints: number[]}>} squares
 * @property {string[]} right
 * @property {string[]} left what to say while so many are left
 * @property {number} solved
 */
/** @typedef {{first: number, dots: Record<string, State["dots"][number]>, picks?: Picks, stages: Stage[]}} Task */

/** @type {{tasks: Task[], ends: number[], pool: any[]}} */
const { tasks, ends, pool } = JSON.parse((document.getElementById("homework") || document.body).textContent || "");

/**
 * @param {number} number
 * @returns {any}
 */
function unpack(number) {
  const value = pool[number];
  if (Array.isArray(value)) return value.map(unpack);
  if (value === null || typeof value !== "object") return value;
  /** @type {Record<string, unknown>} */
  const whole = {};
  for (const name of Object.keys(value)) whole[name] = unpack(value[name]);
  return whole;
}

/** @param {Task} task */
function makeDesk(task) {
  return {
    task,
    standing: "not-begun",
    wasHelped: false,
    stage: 0,
    hints: 0,
    held: "",
    /** @type {Choices} */
    choices: {},
    /** @type {string[]} */
    found: [],
  };
}

/** @typedef {ReturnType<typeof makeDesk>} Desk */

/** @param {Desk} desk */
function isSolved(desk) {
  return desk.standing === "at-once" || desk.standing === "with-help";
}

/** @param {Desk} desk */
function solve(desk) {
  desk.standing = desk.wasHelped ? "with-help" : "at-once";
}

/**
 * @param {Desk} desk
 * @param {number} [view]
 * @returns {State}
 */
function stateOf({ task, found }, view) {
  const state = Object.assign(unpack(task.first), view === undefined ? {} : unpack(view));
  for (const name of found) {
    const index = state.squares.findIndex((/** @type {{square: string}} */ it) => it.square === name);
    if (task.picks) state.squares[index] = unpack(task.picks.squares[name].view).squares[index];
  }
  return state;
}

/**
 * @param {Desk} desk
 * @param {number[]} views
 */
function hint(desk, views) {
  desk.wasHelped = true;
  desk.held = "";
  desk.hints += 1;
  return stateOf(desk, views[Math.min(desk.hints, views.length) - 1]);
}

/**
 * @param {Desk} desk
 * @param {Picks} picks
 * @param {string} square
 * @returns {?State}
 */
function pick(desk, picks, square) {
  if (!picks.squares[square] || desk.found.includes(square)) return null;
  if (!picks.right.includes(square)) {
    desk.wasHelped = true;
    return stateOf(desk, picks.squares[square].view);
  }
  desk.found.push(square);
  const left = picks.right.length - desk.found.length;
  if (left === 0) solve(desk);
  const { remark, spoken } = stateOf(desk, picks.squares[square].view);
  const state = stateOf(desk, left === 0 ? picks.solved : undefined);
  state.remark = { tone: remark.tone, text: `${remark.text} ${picks.left[left]}` };
  state.spoken.remark = `${spoken.remark} ${picks.left[left]}`;
  return state;
}

/**
 * @param {Desk} desk
 * @param {Step} step
 */
function take(desk, [view, then]) {
  if (then !== "refused") desk.held = "";
  if (then === "refused" || then === "wrong") desk.wasHelped = true;
  if (then === "solved") solve(desk);
  if (typeof then === "object") desk.choices = then;
  if (typeof then === "number") Object.assign(desk, { stage: then, hints: 0 });
  return stateOf(desk, view);
}

/**
 * @param {Desk} desk
 * @param {string} square
 * @returns {?State}
 */
function tap(desk, square) {
  if (desk.task.picks) return pick(desk, desk.task.picks, square);
  const { moves, taps } = desk.task.stages[desk.stage];
  desk.choices = {};
  if (desk.held && !moves[square]) return take(desk, moves[desk.held][square]);
  desk.held = moves[square] ? square : "";
  return stateOf(desk, taps[square]);
}

/**
 * @param {Desk} desk
 * @param {Act} act
 * @returns {?State} the next state, if the act changes anything
 */
function work(desk, act) {
  const { picks, stages } = desk.task;
  if (isSolved(desk) || act.act === "choose") return null;
  if (act.act === "tap") return tap(desk, act.square);
  if (act.act === "drag") {
    if (!picks) tap(desk, act.from);
    return tap(desk, act.to);
  }
  if (desk.choices[act.button]) return take(desk, desk.choices[act.button]);
  if (!picks)
    return act.button === "hint" ? hint(desk, stages[desk.stage].hints) : stateOf(desk, stages[desk.stage].again);
  const [wanted] = picks.right.filter((square) => !desk.found.includes(square));
  return hint(desk, picks.squares[wanted].hints);
}

/**
 * @param {Listener} listener
 * @returns {(act: Act) => void} does an act
 */
export function connect(listener) {
  const desks = tasks.map(makeDesk);
  let current = 0;
  document.body.classList.add("at-home");

  /** @param {State} state */
  function show(state) {
    state.dots = desks.map(({ task, standing }, index) => ({ ...task.dots[standing], current: index === current }));
    listener.show(state);
  }

  /** @param {number} first goes to the first task from this one on that is not solved, or else to the end */
  function open(first) {
    current = desks.findIndex((desk, index) => index >= first && !isSolved(desk));
    if (current < 0) return show(unpack(ends[desks.filter(isSolved).length]));
    const { task, wasHelped } = desks[current];
    desks[current] = { ...makeDesk(task), wasHelped };
    show(stateOf(desks[current]));
  }

  // The page is ready only once this function has returned.
  setTimeout(() => open(0));
  return (act) => {
    const button = act.act === "press" ? act.button : "";
    if (current < 0) {
      if (button === "again") open(0);
    } else if (button === "next" || button === "skip") {
      if (!isSolved(desks[current])) desks[current].standing = "stuck";
      open(current + 1);
    } else {
      const state = work(desks[current], act);
      if (state) show(state);
    }
  };
}
