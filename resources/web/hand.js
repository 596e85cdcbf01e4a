// Turns touches, the mouse and keys into deeds. A drag, two taps and a button's own click all end in `Table.drop`.

/** @import {Frame, Point, Send, Sprite, Target} from "./types.js" */
import { find } from "./dom.js";
import { above, contains, distance, isOnGrip, nearest, spriteAt } from "./reach.js";
import { Table } from "./table.js";

const DRAG_DISTANCE = 8;
const HOME = 14; // a piece let go this near to where it was taken is only put back
const LONG_PRESS_MS = 500;
const HOVER_MS = 900;
const DOUBLE_TAP_MS = 400;
const FRESH_MS = 250; // a press this soon after a control appears was meant for something else
const CLICK_MS = 400; // within which a click is only the echo of a press that we have handled

/** @typedef {{pointer: number, point: Point, sprite?: Sprite, mayTap: boolean}} Press */

export class Hand {
  table;
  #stage = find("#stage", HTMLElement);
  /** @type {Press | null} */
  #press = null;
  /** @type {Map<string, number>} When each control appeared. */
  #since = new Map();
  #lastRelease = -Infinity;
  #patience = 0;

  /** @param {Send} send */
  constructor(send) {
    this.table = new Table(send, { piece: (id) => this.#clickPiece(id), target: (id) => this.#clickTarget(id) });
    this.#stage.onpointerdown = (event) => this.#down(event);
    this.#stage.onpointermove = (event) => this.#move(event);
    this.#stage.onpointerup = (event) => this.#up(event);
    this.#stage.onpointercancel = () => this.letGo();
    this.#stage.onpointerleave = () => clearTimeout(this.#patience);
    this.#stage.oncontextmenu = (event) => event.target instanceof HTMLInputElement;
    this.#stage.addEventListener("click", (event) => this.#ignoreEcho(event), { capture: true });
    // Chromium takes a quick drag for a fling, even where nothing scrolls, and then swallows the next tap to stop it.
    this.#stage.addEventListener("touchmove", (event) => this.table.held && event.preventDefault(), { passive: false });
    this.#stage.onkeydown = (event) => this.#key(event);
  }

  /** @param {Frame} frame */
  show(frame) {
    const now = performance.now();
    const controls = frame.sprites.filter((sprite) => sprite.clicks).map(({ id }) => `${frame.decision}:${id}`);
    this.#since = new Map(controls.map((control) => [control, this.#since.get(control) ?? now]));
    if (this.#press && frame.decision !== this.table.frame.decision) this.#press.mayTap = false;
    this.table.show(frame);
  }

  letGo() {
    clearTimeout(this.#patience);
    this.#press = null;
    this.table.putBack();
  }

  /** @param {PointerEvent} event */
  #pointOf(event) {
    const stage = this.#stage.getBoundingClientRect();
    return { x: event.clientX - stage.left, y: event.clientY - stage.top };
  }

  /** @param {Sprite} [sprite] */
  #isFresh(sprite) {
    const since = this.#since.get(`${this.table.frame.decision}:${sprite?.id}`);
    return since !== undefined && performance.now() - since < FRESH_MS;
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (!event.isPrimary || event.target instanceof HTMLInputElement) return;
    if (event.button) return this.letGo();
    const point = this.#pointOf(event);
    const sprite = spriteAt(this.table.frame.sprites, point);
    this.#press = { pointer: event.pointerId, point, sprite, mayTap: !this.#isFresh(sprite) };
    this.#stage.setPointerCapture(event.pointerId);
    if (this.table.editor.field) event.preventDefault(); // or the keyboard would close, and the table move
    this.#explainAfter(LONG_PRESS_MS, point, event.pointerType !== "mouse");
  }

  /**
   * @param {number} wait
   * @param {Point} point
   * @param {boolean} isWanted
   */
  #explainAfter(wait, point, isWanted) {
    clearTimeout(this.#patience);
    if (!isWanted || this.table.held) return;
    this.#patience = setTimeout(() => {
      if (this.#press) this.#press.mayTap = false;
      this.table.tell("explain", { x: Math.round(point.x), y: Math.round(point.y), pressed: Boolean(this.#press) });
    }, wait);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const point = this.#pointOf(event);
    const table = this.table;
    const press = this.#press;
    if (!press) {
      if (event.pointerType === "mouse") this.#hover(point);
      return;
    }
    if (event.pointerId !== press.pointer) return;
    if (!table.held?.at && distance(point, press.point) >= DRAG_DISTANCE) {
      clearTimeout(this.#patience);
      const sprite = press.sprite && table.named(press.sprite.id);
      if (sprite?.targets) table.pickUp(sprite, point);
    }
    if (table.held?.at) {
      press.mayTap = false;
      this.#carry(table.held.sprite, press, point, event.pointerType === "touch");
    }
  }

  /** @param {Point} point */
  #hover(point) {
    const held = this.table.held;
    if (held) this.table.carry(undefined, nearest(held.sprite.targets ?? [], point));
    this.#explainAfter(HOVER_MS, point, true);
  }

  /**
   * @param {Sprite} sprite
   * @param {Press} press
   * @param {Point} point
   * @param {boolean} byFinger
   */
  #carry(sprite, press, point, byFinger) {
    const grasped = { x: point.x + sprite.box.x - press.point.x, y: point.y + sprite.box.y - press.point.y };
    const at = byFinger ? above(sprite, point) : grasped;
    const targets = distance(point, press.point) < HOME ? [] : (sprite.targets ?? []);
    this.table.carry(at, nearest(targets, at) ?? nearest(targets, point));
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (event.pointerId !== press?.pointer) return;
    const point = this.#pointOf(event);
    const held = this.table.held;
    const isDouble = event.timeStamp - this.#lastRelease < DOUBLE_TAP_MS;
    this.#press = null;
    this.#lastRelease = event.timeStamp;
    clearTimeout(this.#patience);
    if (held?.at && !held.over && contains(held.sprite.box, point)) this.table.putBack();
    else if (held?.at) this.table.drop(held.over, held.at);
    else if (press.mayTap && distance(point, press.point) < 3 * DRAG_DISTANCE) this.#tap(press, isDouble);
  }

  /**
   * @param {Press} press
   * @param {boolean} isDouble
   */
  #tap({ point, sprite: pressed }, isDouble) {
    const table = this.table;
    const sprite = pressed && table.named(pressed.id);
    const held = table.held?.sprite;
    const target = nearest(held?.targets ?? [], point);
    const field = table.editor.field;
    if (field && !sprite?.id.startsWith(field.id)) table.editor.leave(sprite?.clicks && !sprite.targets ? sprite.id : "");
    else if (held && contains(held.box, point)) this.#tapAgain(held, isDouble);
    else if (held && (target || !sprite?.inviting)) table.drop(target, point);
    else if (sprite?.targets?.[0]?.byTap) this.#send(sprite, sprite.targets[0]);
    else if (sprite) this.#use(sprite, isOnGrip(sprite, point));
    else table.tell("skip");
  }

  /**
   * @param {Sprite} sprite
   * @param {Target} target
   */
  #send(sprite, target) {
    this.table.pickUp(sprite);
    this.table.drop(target, target.box);
  }

  /**
   * @param {Sprite} held
   * @param {boolean} isDouble
   */
  #tapAgain(held, isDouble) {
    const usual = held.targets?.find((target) => target.default);
    if (isDouble && usual) this.table.drop(usual, usual.box);
    else this.table.putBack();
  }

  /**
   * @param {Sprite} sprite
   * @param {boolean} byGrip
   */
  #use(sprite, byGrip) {
    if (sprite.targets?.length && (byGrip || !sprite.clicks)) {
      this.table.pickUp(sprite);
    } else {
      this.table.putBack();
      this.table.tell("press", { piece: sprite.id });
    }
  }

  // A keyboard or a screen reader presses the buttons themselves.

  /** @param {MouseEvent} click */
  #ignoreEcho(click) {
    if (click.timeStamp - this.#lastRelease < CLICK_MS) click.stopPropagation();
  }

  /**
   * @param {string} id
   * @param {boolean} byGrip
   */
  #clickPiece(id, byGrip = false) {
    const sprite = this.table.named(id);
    if (!sprite) return;
    if (sprite === this.table.held?.sprite) return this.table.putBack();
    this.#use(sprite, byGrip);
    const targets = this.table.held?.sprite.targets ?? [];
    const first = targets.find((target) => target.default) ?? targets[0];
    if (first) this.table.targets.focus(first.id);
  }

  /** @param {string} id */
  #clickTarget(id) {
    const held = this.table.held?.sprite;
    const target = held?.targets?.find((each) => each.id === id);
    if (!held || !target) return;
    this.table.drop(target, target.box);
    this.table.handles.focus(held.id);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const id = event.target instanceof HTMLElement ? event.target.dataset.id : undefined;
    if (event.key === "Escape") {
      this.letGo();
      this.table.tell("escape");
    } else if (event.key === " " && id && !this.table.held && this.table.named(id)?.grip) {
      event.preventDefault();
      this.#clickPiece(id, true);
    }
  }
}
