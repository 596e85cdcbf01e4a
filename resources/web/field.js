// The line in which a frame's field is typed.

/** @import {Field} from "./types.js" */
import { find, place } from "./dom.js";

const CLEARANCE = 70; // kept in sight under the field, for the buttons that go with it

export class FieldEditor {
  /** @type {Field | null} */
  field = null;
  #form = find("#field", HTMLFormElement);
  #input = find("#field input", HTMLInputElement);
  #table = find("#table", HTMLElement);
  #tell;

  /** @param {(type: string, details: object) => void} tell */
  constructor(tell) {
    this.#tell = tell;
    this.#input.oninput = () => tell("type", { text: this.#input.value });
    // An iPhone opens its keyboard only on a tap, which would undo the selection.
    this.#input.onclick = () => this.field?.numeric && this.#input.setSelectionRange(0, this.#input.value.length);
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      tell("commit", { text: this.#input.value });
    };
    visualViewport?.addEventListener("resize", () => this.#stayInSight());
    visualViewport?.addEventListener("scroll", () => this.#stayInSight());
  }

  /** @param {Field | null} field */
  show(field) {
    const isNew = field?.id !== this.field?.id;
    this.field = field;
    this.#form.hidden = !field;
    if (field) place(this.#form, field.box);
    if (field && isNew) this.#begin(field);
    this.#stayInSight();
  }

  /** @param {string} piece the button that was tapped instead, if any */
  leave(piece) {
    this.#tell("leave", { text: this.#input.value, piece });
  }

  /** @param {Field} field */
  #begin(field) {
    const input = this.#input;
    input.value = field.text;
    input.maxLength = field.longest;
    input.placeholder = field.placeholder;
    input.inputMode = field.numeric ? "numeric" : "text";
    input.setAttribute("aria-label", field.placeholder);
    if (field.opensKeyboard) {
      input.focus({ preventScroll: true });
      input.select();
    }
  }

  /** A phone's keyboard lies over the page, so the table slides up. */
  #stayInSight() {
    const bottom = this.#form.offsetTop + this.#form.offsetHeight + (this.#form.parentElement?.offsetTop ?? 0);
    const inSight = visualViewport ? visualViewport.offsetTop + visualViewport.height : innerHeight;
    const hidden = Math.min(bottom + CLEARANCE, this.#table.offsetHeight) - inSight;
    this.#table.style.translate = this.field && hidden > 1 ? `0 ${-hidden}px` : "";
  }
}
