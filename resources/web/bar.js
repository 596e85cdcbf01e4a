// Whose turn it is, what to do next, and the news.

/** @import {Bar, Send} from "./types.js" */
import { find } from "./dom.js";
import { buttonFor } from "./sheets.js";

const NOTICE_MS = 4000;
const BUZZ_MS = [90, 60, 90];
const LARGEST_STATUS = 19;
const SMALLEST_STATUS = 12;

export class StatusBar {
  #bar = find("#bar", HTMLElement);
  #status = find("#status", HTMLElement);
  #commands = find("#commands", HTMLElement);
  #notice = find("#notice", HTMLElement);
  #choices = "";
  #noticeTimer = 0;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {Bar} bar */
  show(bar) {
    this.#bar.classList.toggle("due", bar.isDue);
    document.title = bar.title;
    if (JSON.stringify(bar.choices) !== this.#choices) {
      this.#choices = JSON.stringify(bar.choices);
      this.#commands.replaceChildren(...bar.choices.map((each) => buttonFor(each, (choice) => this.#send({ type: "choose", sheet: "", choice }))));
    }
    if (this.#status.textContent !== bar.status) this.#status.textContent = bar.status;
    this.fit();
  }

  buzz() {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }

  fit() {
    for (let size = LARGEST_STATUS; size >= SMALLEST_STATUS; size -= 1) {
      this.#status.style.fontSize = `${size}px`;
      if (this.#status.offsetHeight < this.#bar.clientHeight - 4) return;
    }
  }

  /**
   * @param {string} words
   * @param {boolean} isRefusal
   */
  announce(words, isRefusal) {
    this.#notice.textContent = words;
    this.#notice.classList.toggle("refusal", isRefusal);
    this.#notice.hidden = false;
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = setTimeout(() => (this.#notice.hidden = true), NOTICE_MS);
  }
}
