// The table as this page holds it: the last frame, and the piece in the hand. Only the painter knows what a deed does.

/** @import {Frame, Point, Send, Sprite, Target} from "./types.js" */
import { find, make, place } from "./dom.js";
import { FieldEditor } from "./field.js";
import { Handles } from "./handles.js";
import { NOTES, isLive } from "./reach.js";
import { Scene, depth } from "./scene.js";

const QUICK = 0.16; // seconds for a piece to answer the hand
const GLOWS = 50;
const CARRIED = 1000;
const LARGE_GLOW = 130;

/**
 * @typedef {object} Held
 * @property {Sprite} sprite
 * @property {Point} [at] where it is being carried; nowhere, if a tap picked it up
 * @property {Target} [over]
 * @property {Sprite[]} preview
 */

export class Table {
  /** @type {Frame} */
  frame = { sprites: [], seconds: 0, decision: 0, heard: 0, field: null };
  /** @type {Held | null} */
  held = null;
  editor = new FieldEditor((type, details) => this.tell(type, details));
  handles;
  targets;
  #layer = find("#pieces", HTMLElement);
  #scene = new Scene(this.#layer);
  /** @type {HTMLElement[]} */
  #glows = [];
  #deeds = 0;
  #dropped = 0; // the deed that was the last drop
  #send;

  /**
   * @param {Send} send
   * @param {{piece: (id: string) => void, target: (id: string) => void}} press
   */
  constructor(send, press) {
    this.#send = send;
    this.handles = new Handles(find("#handles", HTMLElement), press.piece);
    this.targets = new Handles(find("#targets", HTMLElement), press.target);
  }

  /** A new connection counts its deeds afresh. */
  restart() {
    this.#deeds = 0;
    this.#dropped = 0;
  }

  /**
   * @param {string} type
   * @param {object} details
   */
  tell(type, details = {}) {
    this.#deeds += 1;
    this.#layer.ariaBusy = "true";
    this.#send({ type, ...details, deed: this.#deeds, decision: this.frame.decision });
  }

  /** Until the painter has heard of a drop, the piece stays where it was put. */
  get #isBehind() {
    return this.frame.heard < this.#dropped;
  }

  /** @param {string} id */
  named(id) {
    return this.frame.sprites.findLast((sprite) => sprite.id === id);
  }

  /** @param {Frame} frame */
  show(frame) {
    this.frame = frame;
    this.#layer.ariaBusy = String(frame.heard < this.#deeds);
    const sprite = this.held && this.named(this.held.sprite.id);
    const over = sprite?.targets?.find(({ id }) => id === this.held?.over?.id);
    this.held = sprite?.targets ? { sprite, at: this.held?.at, over, preview: [] } : null;
    if (over) this.#askForPreview();
    this.editor.show(frame.field);
    this.#draw(frame.seconds);
  }

  /** @param {{piece: string, target: string, sprites: Sprite[]}} preview */
  showPreview({ piece, target, sprites }) {
    if (this.held?.sprite.id === piece && this.held.over?.id === target) {
      this.held.preview = sprites;
      this.#draw(QUICK);
    }
  }

  /**
   * @param {Sprite} sprite
   * @param {Point} [at]
   */
  pickUp(sprite, at) {
    this.held = { sprite, at, preview: [] };
    this.#draw(QUICK);
  }

  /**
   * @param {Point | undefined} at
   * @param {Target | undefined} over
   */
  carry(at, over) {
    const held = this.held;
    if (!held) return;
    held.at = at;
    if (at) this.#scene.carry(held.sprite.id, at);
    if (over?.id === held.over?.id) return;
    held.over = over;
    if (over) this.#askForPreview();
    else held.preview = [];
    this.#draw(QUICK);
  }

  putBack() {
    this.held = null;
    this.#draw(2 * QUICK);
  }

  /**
   * With no target, the painter says why not.
   * @param {Target | undefined} target
   * @param {Point} point
   */
  drop(target, point) {
    const piece = this.held?.sprite.id;
    if (piece === undefined) return this.putBack();
    this.tell("drop", { piece, target: target?.id ?? "", x: Math.round(point.x), y: Math.round(point.y) });
    if (!target) return this.putBack();
    this.#dropped = this.#deeds;
    this.held = null;
    this.#scene.rename(piece, target.becomes ?? piece);
    this.#draw(0);
  }

  #askForPreview() {
    this.#send({ type: "aim", piece: this.held?.sprite.id, target: this.held?.over?.id });
  }

  /** @param {number} seconds */
  #draw(seconds) {
    const held = this.held;
    const live = this.frame.sprites.filter(isLive);
    this.handles.show(live.map((sprite) => ({ ...sprite, isReady: Boolean(sprite.inviting), isHeld: sprite === held?.sprite })));
    this.targets.show((held?.sprite.targets ?? []).map((target) => ({ ...target, isReady: true })));
    this.#light(held?.sprite.targets ?? [], held?.over);
    if (this.#isBehind) return;
    const sprites = this.frame.sprites;
    const shown = held ? [...sprites.filter(({ z }) => z < NOTES), ...held.preview, lifted(held)] : sprites;
    this.#scene.show(shown, seconds, held?.sprite.id);
    if (held?.at) this.#scene.carry(held.sprite.id, held.at);
  }

  /**
   * @param {Target[]} targets
   * @param {Target} [over]
   */
  #light(targets, over) {
    for (const glow of this.#glows.splice(0)) glow.remove();
    for (const target of targets) {
      if (!target.glow) continue;
      const glow = make("div", { className: "glow", textContent: target.label ?? "" });
      const spread = target.round ? -1 : 4; // round places may lie side by side
      glow.classList.toggle("round", Boolean(target.round));
      glow.classList.toggle("aimed", target === over);
      glow.classList.toggle("large", target.glow.height > LARGE_GLOW);
      glow.style.zIndex = depth(GLOWS);
      place(glow, { ...target.glow, width: target.glow.width + spread, height: target.glow.height + spread });
      this.#glows.push(glow);
    }
    this.#layer.append(...this.#glows);
  }
}

/**
 * @param {Held} held
 * @returns {Sprite}
 */
function lifted({ sprite, at }) {
  const centre = at ?? { x: sprite.box.x, y: sprite.box.y - 7 };
  return { ...sprite, box: { ...sprite.box, ...centre }, z: CARRIED, opacity: 1, angle: 0, via: undefined, delay: 0 };
}
