// The menu, the rules, the log and the settings, as plain HTML. The painter says what each holds.

/** @import {Block, Choice, Send, Sheet} from "./types.js" */
import { find, make } from "./dom.js";
import { showPicture } from "./pictures.js";

const FRESH_MS = 400; // a sheet may come unasked, under a finger that was meant for the table

/**
 * @param {string} picture
 * @param {string} alt
 */
function imageOf(picture, alt) {
  const image = make("img", { alt });
  showPicture(image, picture);
  return image;
}

/**
 * @param {Choice} choice
 * @param {(id: string) => void} choose
 */
export function buttonFor(choice, choose) {
  const face = choice.picture ? imageOf(choice.picture, choice.words) : choice.words;
  const button = make("button", { type: "button", onclick: () => choose(choice.id) }, face);
  button.dataset.id = choice.id;
  button.classList.toggle("primary", Boolean(choice.primary));
  button.classList.toggle("spare", Boolean(choice.spare));
  button.classList.toggle("pictured", Boolean(choice.picture));
  if (choice.chosen !== undefined) button.setAttribute("aria-pressed", String(choice.chosen));
  return button;
}

export class Sheets {
  #dialog = find("#sheet", HTMLDialogElement);
  #notice = find("#notice", HTMLElement);
  #name = "";
  #openedAt = 0;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.#dialog.oncancel = () => send({ type: "dismiss", sheet: this.#name });
    this.#dialog.onclose = () => document.body.append(this.#notice);
    this.#dialog.onclick = (event) => {
      if (event.target === this.#dialog && !this.#isFresh) send({ type: "dismiss", sheet: this.#name });
    };
  }

  /** @param {Sheet | null} sheet */
  show(sheet) {
    const isSame = sheet?.name === this.#name && this.#dialog.open;
    this.#name = sheet?.name ?? "";
    if (!sheet) return this.#dialog.close();
    const scrolled = this.#dialog.querySelector(".body")?.scrollTop ?? 0;
    const focused = document.activeElement instanceof HTMLElement ? document.activeElement.dataset.id : "";
    const title = make("h2", { id: "sheet-title", tabIndex: -1 }, sheet.title);
    const body = make("div", { className: "body" }, ...sheet.blocks.flatMap((block) => this.#block(block)));
    if (!isSame) this.#openedAt = performance.now();
    this.#dialog.classList.toggle("long", sheet.isLong);
    this.#dialog.replaceChildren(title, body, this.#row(sheet.buttons), this.#notice); // nothing shows over a dialog
    if (!this.#dialog.open) this.#dialog.showModal();
    const again = [...this.#dialog.querySelectorAll("button")].find((button) => isSame && button.dataset.id === focused);
    (again ?? title).focus({ preventScroll: true });
    if (isSame) body.scrollTop = scrolled;
    else body.querySelector(".marked")?.scrollIntoView({ block: "center" });
  }

  get #isFresh() {
    return performance.now() - this.#openedAt < FRESH_MS;
  }

  /** @param {Choice[]} choices */
  #row(choices) {
    /** @param {string} id */
    const choose = (id) => {
      if (!(this.#isFresh && this.#name.startsWith("poll"))) this.#send({ type: "choose", sheet: this.#name, choice: id });
    };
    return make("div", { className: "choices" }, ...choices.map((choice) => buttonFor(choice, choose)));
  }

  /**
   * @param {Block} block
   * @returns {HTMLElement[]}
   */
  #block(block) {
    switch (block.kind) {
      case "heading":
        return [make("h3", {}, block.text)];
      case "words":
        return [make("p", { className: block.style }, ...block.runs.map((run, index) => (index % 2 ? make("strong", {}, run) : run)))];
      case "figure":
        return [imageOf(block.picture, block.caption), make("p", { className: "help" }, block.caption)];
      case "choices": {
        const row = this.#row(block.choices);
        row.setAttribute("role", "group");
        row.setAttribute("aria-label", block.caption);
        return block.caption ? [make("p", { className: "caption" }, block.caption), row] : [row];
      }
    }
  }
}
