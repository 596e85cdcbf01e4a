// What outlasts a reload. A browser that refuses storage still plays, and keeps its seat until then.

/** @type {Map<string, unknown>} */
const kept = new Map();

/**
 * @param {string} key
 * @returns {any}
 */
export function recall(key) {
  try {
    return kept.has(key) ? kept.get(key) : JSON.parse(localStorage.getItem(`tablee:${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  kept.set(key, value);
  try {
    localStorage.setItem(`tablee:${key}`, JSON.stringify(value));
  } catch {
    // It is in `kept`.
  }
}
