// Each picture comes once, on this guest's own connection, and is kept until the painter says to forget it.

/** @import {Picture} from "./types.js" */

/** @type {Map<string, Picture & {decoded: HTMLImageElement}>} */
const pictures = new Map();

/**
 * Resolves once it can be shown with no flicker.
 * @param {Picture} picture
 */
export async function keepPicture(picture) {
  const decoded = new Image();
  decoded.src = picture.url;
  pictures.set(picture.id, { ...picture, decoded });
  await decoded.decode().catch(() => {}); // short of memory, a browser decodes it later
}

/** @param {string[]} ids */
export function forgetPictures(ids) {
  for (const id of ids) pictures.delete(id);
}

export function heldPictures() {
  return [...pictures.keys()];
}

/**
 * @param {HTMLImageElement} image
 * @param {string} id
 */
export function showPicture(image, id) {
  const picture = pictures.get(id);
  if (picture && image.dataset.picture !== id) {
    image.dataset.picture = id;
    image.decoding = "sync";
    image.src = picture.url;
    image.style.width = `${picture.width}px`;
  }
  return picture;
}
