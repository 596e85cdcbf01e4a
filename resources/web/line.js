// The connection, which comes back by itself. What is sent while it is down is dropped, and never kept.

/** @import {Message} from "./types.js" */

const PING_MS = 2500;
const ANSWER_MS = 5000;
const WAKING_MS = 1500; // for an answer, when a phone that slept may have lost the line without knowing
const RETRY_MS = 1000;
const NEW_LINE = 10;
const BY_STATUS = new Map([[404, "wrong-code"], [429, "too-many-tries"]]);

/**
 * @typedef {object} Listener
 * @property {() => object} hello
 * @property {(message: Message) => void} hear
 * @property {(code: string, isFinal: boolean) => void} lose
 * @property {() => boolean} isSuperseded
 */

/**
 * A line of JSON, and then a picture or a sound.
 * @param {ArrayBuffer} data
 */
function withFile(data) {
  const end = new Uint8Array(data).indexOf(NEW_LINE);
  return { ...JSON.parse(new TextDecoder().decode(data.slice(0, end))), file: data.slice(end + 1) };
}

export class Line {
  /** @type {WebSocket | null} */
  #socket = null;
  #listener;
  #isWanted = false;
  #retry = 0;
  #deadline = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    setInterval(() => this.#ping(ANSWER_MS), PING_MS);
    addEventListener("offline", () => this.#ping(WAKING_MS));
    addEventListener("online", () => this.#wake());
    addEventListener("pagehide", () => this.#lose());
    addEventListener("pageshow", () => this.#wake());
    document.addEventListener("visibilitychange", () => this.#wake());
  }

  open() {
    this.close();
    this.#isWanted = true;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${location.pathname}/screen`);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.send(this.#listener.hello());
    socket.onmessage = (event) => this.#hear(event.data);
    socket.onclose = () => this.#lose();
    this.#socket = socket;
    this.#expectAnswer(ANSWER_MS);
  }

  close() {
    this.#isWanted = false;
    clearTimeout(this.#retry);
    this.#expectNothing();
    if (this.#socket) {
      this.#socket.onclose = null;
      this.#socket.onmessage = null;
      this.#socket.close();
      this.#socket = null;
    }
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @param {string | ArrayBuffer} data */
  #hear(data) {
    this.#expectNothing();
    this.#listener.hear(typeof data === "string" ? JSON.parse(data) : withFile(data));
  }

  /**
   * A script cannot see a WebSocket's own pings.
   * @param {number} patience
   */
  #ping(patience) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.send({ type: "ping" });
    if (!this.#deadline) this.#expectAnswer(patience);
  }

  /** @param {number} patience */
  #expectAnswer(patience) {
    this.#deadline = setTimeout(() => this.#lose(), patience);
  }

  #expectNothing() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
  }

  #wake() {
    if (!this.#isWanted || document.hidden) return;
    if (this.#socket?.readyState === WebSocket.OPEN) {
      this.#expectNothing();
      this.#ping(WAKING_MS);
    } else if (!this.#socket) {
      this.#knockIn(0);
    }
  }

  #lose() {
    if (!this.#isWanted) return;
    this.close();
    this.#isWanted = true;
    this.#listener.lose("lost", false);
    this.#knockIn(RETRY_MS);
  }

  /** @param {number} wait */
  #knockIn(wait) {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.#knock(), wait);
  }

  /** A socket that fails does not say why, so the page's own address is asked first. */
  async #knock() {
    if (this.#listener.isSuperseded()) return;
    const answer = await fetch(location.pathname, { method: "HEAD", signal: AbortSignal.timeout(ANSWER_MS) }).catch(() => null);
    if (!this.#isWanted || this.#socket) return;
    const code = answer && BY_STATUS.get(answer.status);
    if (answer?.ok) {
      this.open();
    } else if (code) {
      this.close(); // to keep trying would have this address barred, even from the right code
      this.#listener.lose(code, true);
    } else {
      this.#knockIn(RETRY_MS);
    }
  }
}
