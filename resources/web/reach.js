// What a touch means. A finger is wider than many things on a table, so the nearest that is of use takes it.

/** @import {Box, Point, Sprite, Target} from "./types.js" */

export const NOTES = 2000; // the z of a note
const FINGER = 44;
const SMALLEST = 24;

/**
 * @param {Box} box
 * @param {Point} point
 */
export function contains(box, point) {
  return Math.abs(point.x - box.x) <= box.width / 2 && Math.abs(point.y - box.y) <= box.height / 2;
}

/**
 * @param {Point} one
 * @param {Point} other
 */
export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/**
 * @param {Box} box
 * @param {number} side
 * @returns {Box}
 */
export function atLeast(box, side = SMALLEST) {
  return { ...box, width: Math.max(side, box.width), height: Math.max(side, box.height) };
}

/**
 * Of those under the point, the smallest; or else the nearest within a finger's reach.
 * @template {{box: Box}} Thing
 * @param {Thing[]} things
 * @param {Point} point
 */
export function nearest(things, point) {
  /** @param {Box} box */
  const remoteness = (box) => (contains(box, point) ? -1 / (box.width * box.height) : distance(box, point));
  const near = things.filter(({ box }) => contains(atLeast(box, FINGER), point));
  return near.sort((one, other) => remoteness(one.box) - remoteness(other.box)).at(0);
}

/** @param {Sprite} sprite */
export function isLive(sprite) {
  return Boolean(sprite.clicks || sprite.targets);
}

/**
 * @param {Sprite[]} sprites
 * @param {Point} point
 */
export function spriteAt(sprites, point) {
  const isOnNote = sprites.some(({ box, z }) => z >= NOTES && contains(box, point)); // which hides what is under it
  const inSight = sprites.filter(({ z }) => z >= NOTES || !isOnNote);
  const live = inSight.filter(isLive).sort((one, other) => one.z - other.z);
  const top = live.findLast(({ box }) => contains(box, point));
  if (top?.inviting || isOnNote) return top;
  const uncovered = live.filter((sprite) => sprite.inviting && (!top || sprite.z >= top.z));
  return nearest(uncovered, point) ?? top;
}

/**
 * @param {Sprite} sprite
 * @param {Point} point
 */
export function isOnGrip(sprite, point) {
  return point.x <= sprite.box.x - sprite.box.width / 2 + Math.max(SMALLEST, sprite.grip ?? 0);
}

/**
 * A carried piece rides above a finger, which would otherwise hide it.
 * @param {Sprite} sprite
 * @param {Point} finger
 * @returns {Point}
 */
export function above(sprite, finger) {
  return { x: finger.x, y: finger.y - Math.min(sprite.box.height, 60) / 2 - FINGER / 2 };
}
