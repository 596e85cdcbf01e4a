// Each picture comes once, on this guest's own connection, and is kept until the painter says to forget it.

/** @import {Picture} from "./types.js" */

/** @type {Map<string, {width: number, height: number, decoded: HTMLImageElement}>} */
const pictures = new Map();

/**
 * Resolves once it can be shown with no flicker.
 * @param {Picture} picture
 */
export async function keepPicture({ id, file, width, height }) {
  if (pictures.has(id)) return;
  const decoded = new Image();
  decoded.src = URL.createObjectURL(new Blob([file], { type: "image/webp" }));
  pictures.set(id, { width, height, decoded });
  await decoded.decode().catch(() => {}); // short of memory, a browser decodes it later
}

/** @param {string[]} ids */
export function forgetPictures(ids) {
  for (const id of ids) {
    URL.revokeObjectURL(pictures.get(id)?.decoded.src ?? "");
    pictures.delete(id);
  }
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
    image.src = picture.decoded.src;
    image.style.width = `${picture.width}px`;
  }
  return picture;
}
