// What the phone offers. Browsers withhold some of it on plain http://, and the page plays on without.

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
    // With storage blocked, a choice lasts as long as the page.
  }
}

export function buzz() {
  // Browsers refuse, loudly, until the page has been touched.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([60, 50, 60]);
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;
let wantedAwake = false;

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  wantedAwake = wanted;
  void wakeLock?.then((lock) => lock?.release());
  // A phone that is saving power says no.
  wakeLock = wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

// Hiding the page releases the lock.
document.addEventListener("visibilitychange", () => keepAwake(wantedAwake));
