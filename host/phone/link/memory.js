// What this browser remembers about each link: the token that it won. A browser may forbid storage, and the guest
// can then still play, but not reload.

const NAME = "houserules-tokens";
const MAX_LINKS = 20;

/** @returns {Map<string, string>} */
function load() {
  try {
    return new Map(JSON.parse(localStorage.getItem(NAME) ?? "[]"));
  } catch {
    return new Map();
  }
}

/** @param {string} code */
export function recall(code) {
  return load().get(code) ?? null;
}

/**
 * @param {string} code
 * @param {string} token
 */
export function remember(code, token) {
  try {
    localStorage.setItem(NAME, JSON.stringify([...load().set(code, token)].slice(-MAX_LINKS)));
  } catch {
    // The token lives on in this page.
  }
}
