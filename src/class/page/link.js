// The WebSocket. It comes back by itself, and sends again what the server has not confirmed.

/** @typedef {{square: string, name: string, ground: string, glow: ?string, pictures: number[], piece: ?number}} Square */
/** @typedef {{line: string, head: string, color: string, edge: string | null, width: number, dashes: number[]}} Shape */
/**
 * @typedef {{name: string, side: string, color: string, picture: ?number, moving: boolean, milliseconds: ?number,
 *   running: boolean}} Seat
 */
/**
 * @typedef {object} State
 * @property {number} ack
 * @property {number} turn
 * @property {string} language
 * @property {string} name
 * @property {?number} animal
 * @property {?string} switch
 * @property {string} prompt
 * @property {string} words
 * @property {{text: string, tone: string}} remark
 * @property {{button: string, label: string, picture: number}[]} buttons
 * @property {{standing: string, sign: string, name: string, current: boolean}[]} dots
 * @property {Seat[]} seats
 * @property {{name: string, pictures: number[], stars: string}[]} collection
 * @property {string[]} movable
 * @property {Shape[]} shapes
 * @property {Square[]} squares
 * @property {{animal: number, name: string, picture: number, taken: boolean}[]} animals
 * @property {?number} portrait
 * @property {?number} mover
 * @property {{task: string, remark: string}} spoken
 * @property {Record<"lost" | "slow" | "rejoin" | "closed" | "mute" | "read" | "always", string>} labels
 */
/**
 * @typedef {{act: "tap", square: string} | {act: "drag", from: string, to: string} | {act: "press", button: string}
 *   | {act: "choose", animal: number}} Act
 */
/**
 * @typedef {object} Listener
 * @property {(state: State) => void} show
 * @property {(isLost: boolean) => void} lost
 * @property {(isSlow: boolean) => void} slow hears whether an act has long been waiting to be confirmed
 * @property {(text: string) => void} farewell
 */

const PROTOCOL = 2;
const HEARTBEAT_MS = 5000;
const SLOW_MS = 2000;
const LONGEST_RETRY_MS = 4000;
/** Fewer than the server takes at once. */
const MOST_UNCONFIRMED = 40;
const STORAGE_KEY = "demoboard";

/** @returns {{seat: string, unconfirmed: {seq: number}[]}} */
function remembered() {
  try {
    const stored = JSON.parse(localStorage.getItem(STORAGE_KEY) || "");
    if (typeof stored.seat === "string" && Array.isArray(stored.unconfirmed)) return stored;
  } catch {
    // Nothing is stored yet, or this browser keeps nothing.
  }
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return { seat: Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""), unconfirmed: [] };
}

/**
 * @param {Listener} listener
 * @returns {(act: Act) => void} sends an act
 */
export function connect(listener) {
  const memory = remembered();
  const home = location.pathname.replace(/\/$/, "");
  /** @type {?WebSocket} */
  let socket = null;
  let [seq, turn, retries, retryTimer] = [Math.max(0, ...memory.unconfirmed.map((request) => request.seq)), 0, 0, 0];
  let [isAnswered, isOver] = [true, false];
  let slowTimer = 0;

  function remember() {
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(memory));
    } catch {
      // Then the seat lasts as long as the page.
    }
  }

  /** @param {string} text */
  function send(text) {
    if (socket && socket.readyState === WebSocket.OPEN) socket.send(text);
  }

  function drop() {
    clearTimeout(retryTimer);
    if (!socket) return;
    [socket.onopen, socket.onmessage, socket.onclose] = [null, null, null];
    socket.close();
    socket = null;
  }

  function open() {
    drop();
    isAnswered = true;
    socket = new WebSocket(`ws://${location.host}${home}/socket?protocol=${PROTOCOL}&seat=${memory.seat}`);
    socket.onopen = () => {
      for (const request of memory.unconfirmed) send(JSON.stringify(request));
    };
    socket.onmessage = (event) => hear(event.data);
    socket.onclose = retry;
  }

  function retry() {
    drop();
    listener.lost(true);
    retryTimer = setTimeout(open, Math.min(250 * 2 ** retries++, LONGEST_RETRY_MS));
    // A socket is not told why it was refused. If the code has changed, the page that asks for it is shown.
    const reloadIfGone = (/** @type {Response} */ response) => response.status === 404 && location.assign("/");
    if (retries > 1) fetch(home, { method: "HEAD" }).then(reloadIfGone, () => {});
  }

  /** @param {string} text */
  function hear(text) {
    [isAnswered, retries] = [true, 0];
    listener.lost(false);
    if (text === "pong") return;
    /** @type {State | {farewell: string, text: string}} */
    const message = JSON.parse(text);
    if ("farewell" in message) {
      isOver = true;
      drop();
      memory.unconfirmed = [];
      remember();
      watchForDelay();
      // The server has been upgraded, and has a page that suits it.
      if (message.farewell === "protocol") location.reload();
      listener.farewell(message.text);
      return;
    }
    [seq, turn] = [Math.max(seq, message.ack), message.turn];
    memory.unconfirmed = memory.unconfirmed.filter((request) => request.seq > message.ack);
    remember();
    watchForDelay();
    listener.show(message);
  }

  function watchForDelay() {
    clearTimeout(slowTimer);
    listener.slow(false);
    if (memory.unconfirmed.length > 0) slowTimer = setTimeout(() => listener.slow(true), SLOW_MS);
  }

  // A sleeping tablet's socket dies without a word.
  function beat() {
    if (isOver || !socket) return;
    if (!isAnswered) return retry();
    isAnswered = false;
    send("ping");
  }

  function wake() {
    if (!isOver && !document.hidden) open();
  }

  setInterval(beat, HEARTBEAT_MS);
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  remember();
  open();

  return (act) => {
    if (memory.unconfirmed.length >= MOST_UNCONFIRMED) return;
    const request = { seq: ++seq, turn, ...act };
    memory.unconfirmed.push(request);
    remember();
    if (memory.unconfirmed.length === 1) watchForDelay();
    send(JSON.stringify(request));
  };
}
