// Every live piece and every lit target is a real button, for screen readers and keyboards.

/** @import {Box} from "./types.js" */
import { make, place } from "./dom.js";
import { atLeast } from "./reach.js";

/** @typedef {{id: string, box: Box, name?: string, z?: number, isReady: boolean, targets?: unknown[], isHeld?: boolean, isTwin?: boolean}} Handle */

export class Handles {
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #layer;
  #press;

  /**
   * @param {HTMLElement} layer
   * @param {(id: string) => void} press
   */
  constructor(layer, press) {
    this.#layer = layer;
    this.#press = press;
  }

  /**
   * A button lasts as long as its id does, and so keeps the focus.
   * @param {Handle[]} handles
   */
  show(handles) {
    const wanted = new Set(handles.map(({ id }) => id));
    for (const [id, button] of this.#buttons) {
      if (!wanted.has(id)) {
        button.remove();
        this.#buttons.delete(id);
      }
    }
    for (const handle of handles) {
      const button = this.#buttons.get(handle.id) ?? this.#add(handle.id);
      place(button, atLeast(handle.box));
      button.style.zIndex = String(Math.round(handle.z ?? 0));
      button.setAttribute("aria-label", handle.name ?? "");
      button.tabIndex = handle.isTwin ? -1 : 0;
      button.classList.toggle("ready", handle.isReady);
      button.classList.toggle("movable", Boolean(handle.targets?.length));
      if (handle.isHeld) button.setAttribute("aria-pressed", "true");
      else button.removeAttribute("aria-pressed");
    }
  }

  /** @param {string} id */
  focus(id) {
    this.#buttons.get(id)?.focus({ preventScroll: true });
  }

  /** @param {string} id */
  #add(id) {
    const button = make("button", { type: "button", onclick: () => this.#press(id) });
    button.dataset.id = id;
    this.#layer.append(button);
    this.#buttons.set(id, button);
    return button;
  }
}
