// What this browser remembers between visits. It may forbid storage, and a guest can then still play.

/**
 * @param {string} key
 * @returns {unknown}
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`houserules.${key}`) ?? "null");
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
    localStorage.setItem(`houserules.${key}`, JSON.stringify(value));
  } catch {
    // With storage blocked, a value lasts as long as the page.
  }
}
