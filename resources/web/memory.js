// What outlasts a reload. A browser that refuses storage still plays, and keeps its seat until then.

/** @type {Map<string, unknown>} */
const kept = new Map();

/**
 * @param {string} key
 * @returns {any}
 */
export function recall(key) {
  if (kept.has(key)) return kept.get(key);
  try {
    return JSON.parse(localStorage.getItem(`tablee:${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`tablee:${key}`, JSON.stringify(value));
  } catch {
    kept.set(key, value);
  }
}
