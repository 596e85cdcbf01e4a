// Shows a list of sprites, and animates whatever differs from the list before.

/** @import {Point, Sprite} from "./types.js" */
import { make } from "./dom.js";
import { showPicture } from "./pictures.js";
import { distance } from "./reach.js";

const FAR = 60;
const FLYING = 30; // added to the z of a piece on its way across the table
const FADING_MS = 180;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{image: HTMLImageElement, sprite: Sprite, motion?: Animation}} Piece */

/** @param {number} z */
export function depth(z) {
  return String(Math.round(z * 100));
}

/**
 * On whole device pixels, so that a piece at rest is sharp.
 * @param {Point} centre
 */
function pose(centre, angle = 0, scale = 1, squeeze = 1) {
  const x = Math.round(centre.x * devicePixelRatio) / devicePixelRatio;
  const y = Math.round(centre.y * devicePixelRatio) / devicePixelRatio;
  return `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scale * squeeze}, ${scale})`;
}

/**
 * @param {Piece} piece
 * @returns {Point}
 */
function whereIs({ image, sprite, motion }) {
  if (motion?.playState !== "running") return sprite.box;
  const { e: x, f: y } = new DOMMatrix(getComputedStyle(image).transform);
  return { x, y };
}

/** @param {Piece} piece */
function paint({ image, sprite }) {
  const picture = showPicture(image, sprite.picture ?? "");
  if (picture) image.style.margin = `${-picture.height / 2}px ${-picture.width / 2}px`;
}

/** @param {Sprite} sprite */
function placeOf({ box, angle, opacity, side }) {
  return [box.x, box.y, box.height, angle, opacity, side].join();
}

export class Scene {
  /** @type {Map<string, Piece>} */
  #pieces = new Map();
  #layer;

  /** @param {HTMLElement} layer */
  constructor(layer) {
    this.#layer = layer;
  }

  /**
   * Of two sprites with one id, the later counts.
   * @param {Sprite[]} sprites
   * @param {number} seconds
   * @param {string} [liftedId]
   */
  show(sprites, seconds, liftedId) {
    const milliseconds = calm.matches ? 0 : 1000 * seconds;
    const wanted = new Map(sprites.filter((sprite) => sprite.picture).map((sprite) => [sprite.id, sprite]));
    for (const sprite of wanted.values()) {
      const piece = this.#pieces.get(sprite.id) ?? this.#add(sprite);
      this.#move(piece, sprite, milliseconds);
      piece.image.classList.toggle("lifted", sprite.id === liftedId);
    }
    for (const id of this.#pieces.keys()) {
      if (!wanted.has(id)) this.#remove(id, Math.min(milliseconds, FADING_MS));
    }
  }

  /**
   * Keeps a piece under the hand, with no lag.
   * @param {string} id
   * @param {Point} centre
   */
  carry(id, centre) {
    const piece = this.#pieces.get(id);
    if (!piece) return;
    piece.motion?.cancel();
    piece.sprite = { ...piece.sprite, box: { ...piece.sprite.box, ...centre } };
    piece.image.style.transform = pose(centre);
  }

  /**
   * @param {string} oldId
   * @param {string} newId
   */
  rename(oldId, newId) {
    const piece = this.#pieces.get(oldId);
    if (!piece || oldId === newId) return;
    this.#remove(newId, 0);
    this.#pieces.delete(oldId);
    this.#pieces.set(newId, piece);
  }

  /** @param {Sprite} sprite */
  #add(sprite) {
    const box = sprite.origin ? { ...sprite.origin, width: 0, height: sprite.box.height * 0.6 } : sprite.box;
    const piece = { image: make("img", { draggable: false }), sprite: { ...sprite, box, opacity: -1 } };
    this.#layer.append(piece.image);
    this.#pieces.set(sprite.id, piece);
    return piece;
  }

  /**
   * @param {string} id
   * @param {number} milliseconds
   */
  #remove(id, milliseconds) {
    const image = this.#pieces.get(id)?.image;
    this.#pieces.delete(id);
    if (!image) return;
    image.alt = "";
    image.animate({ opacity: 0 }, { duration: milliseconds, fill: "forwards" });
    setTimeout(() => image.remove(), milliseconds);
  }

  /**
   * @param {Piece} piece
   * @param {Sprite} sprite
   * @param {number} milliseconds
   */
  #move(piece, sprite, milliseconds) {
    const { image, sprite: before } = piece;
    const hasMoved = placeOf(sprite) !== placeOf(before);
    const start = hasMoved ? whereIs(piece) : sprite.box;
    const flips = milliseconds > 0 && sprite.side !== before.side;
    piece.sprite = sprite;
    image.alt = sprite.targets || sprite.clicks ? "" : (sprite.name ?? ""); // a live one has its button
    image.style.zIndex = depth(sprite.z);
    if (flips) setTimeout(() => paint(piece), milliseconds / 2);
    else paint(piece);
    if (!hasMoved) return;
    piece.motion?.cancel();
    image.style.transform = pose(sprite.box, sprite.angle);
    image.style.opacity = String(sprite.opacity ?? 1);
    if (milliseconds) {
      const delay = milliseconds * (sprite.delay ?? 0);
      const easing = sprite.via ? "linear" : "ease-in-out";
      const timing = { duration: milliseconds - delay, delay, easing };
      piece.motion = image.animate(way(start, before, sprite, flips), { ...timing, fill: "backwards" });
    }
  }
}

/**
 * @param {Point} start
 * @param {Sprite} before
 * @param {Sprite} after
 * @param {boolean} flips
 * @returns {Keyframe[]}
 */
function way(start, before, after, flips) {
  const flies = distance(start, after.box) > FAR && after.z > 0;
  const zIndex = depth(flies ? Math.max(before.z, after.z + FLYING) : after.z);
  const middle = { x: (start.x + after.box.x) / 2, y: (start.y + after.box.y) / 2 };
  const between = flips ? [pose(middle, after.angle, 1, 0.02)] : (after.via ?? []).map((point) => pose(point));
  return [
    { transform: pose(start, before.angle, before.box.height / after.box.height), opacity: Math.max(0, before.opacity ?? 1), zIndex },
    ...between.map((transform) => ({ transform })),
    { transform: pose(after.box, after.angle), opacity: after.opacity ?? 1, zIndex },
  ];
}
