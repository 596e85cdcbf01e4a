// What shows while there is no table to show: the join page, and the card that says the line is down.

/** @import {Doorstep, Preferences} from "./types.js" */
import { find, make } from "./dom.js";
import { recall, remember } from "./memory.js";

/** @typedef {{name: string, face: string, watch: boolean}} Caller */

export class Door {
  #form = find("#join", HTMLFormElement);
  #name = find("#name", HTMLInputElement);
  #trouble = find("#trouble", HTMLElement);
  #again = find("#trouble button", HTMLButtonElement);
  #table = find("#table", HTMLElement);
  #doorstep;

  /**
   * @param {Doorstep} doorstep
   * @param {{join: (caller: Caller) => void, again: () => void}} answer
   */
  constructor(doorstep, answer) {
    this.#doorstep = doorstep;
    this.#name.maxLength = doorstep.longestName;
    this.#name.value = recall("caller")?.name ?? "";
    this.#again.onclick = answer.again;
    find("#watch", HTMLElement).onclick = () => answer.join(this.#caller(true));
    find("#language", HTMLElement).onclick = () => this.adopt({ ...this.preferences, language: this.#otherLanguage });
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      answer.join(this.#caller(false));
    };
    this.#translate();
  }

  /** @returns {Preferences} */
  get preferences() {
    const saved = recall("preferences");
    const wishes = [saved?.language, ...navigator.languages.map((tag) => tag.split("-")[0])];
    return { ...saved, language: wishes.find((wish) => wish in this.#doorstep.words) ?? "en" };
  }

  /** @param {Preferences} preferences */
  adopt(preferences) {
    remember("preferences", preferences);
    this.#translate();
  }

  askWho() {
    const faces = Object.entries(this.#doorstep.faces).map(([face, file]) => {
      const radio = make("input", { type: "radio", name: "face", value: face, checked: face === recall("caller")?.face });
      return make("label", {}, radio, make("img", { src: `web/${file}`, alt: face }));
    });
    find("#faces", HTMLElement).replaceChildren(find("#faces legend", HTMLElement), ...faces);
    this.#show({ form: true, table: false, trouble: false });
    this.#name.focus();
  }

  showTable() {
    this.#show({ form: false, table: true, trouble: false });
  }

  /**
   * @param {string} code
   * @param {boolean} isFinal
   */
  showTrouble(code, isFinal) {
    const words = this.#words;
    find("#trouble h2", HTMLElement).textContent = words[`${code}:heading`] ?? words["closed:heading"];
    find("#trouble p", HTMLElement).textContent = words[code] ?? "";
    this.#again.hidden = !isFinal;
    this.#show({ form: false, table: true, trouble: true });
  }

  /** @param {{form: boolean, table: boolean, trouble: boolean}} shown */
  #show(shown) {
    this.#form.hidden = !shown.form;
    this.#table.hidden = !shown.table;
    this.#table.inert = shown.trouble;
    this.#trouble.hidden = !shown.trouble;
    if (shown.form || shown.trouble) document.title = "Tablée";
  }

  /** @param {boolean} watch */
  #caller(watch) {
    return { name: this.#name.value, face: String(new FormData(this.#form).get("face") ?? ""), watch };
  }

  get #words() {
    return this.#doorstep.words[this.preferences.language];
  }

  get #otherLanguage() {
    const languages = Object.keys(this.#doorstep.words);
    return languages[(languages.indexOf(this.preferences.language) + 1) % languages.length];
  }

  #translate() {
    document.documentElement.lang = this.preferences.language;
    document.documentElement.classList.toggle("larger", Boolean(this.preferences.larger));
    for (const element of document.querySelectorAll("[data-word]")) {
      element.textContent = this.#words[element.getAttribute("data-word") ?? ""];
    }
    find("#language", HTMLElement).textContent = this.#doorstep.words[this.#otherLanguage].language;
  }
}
