// What the phone offers. Browsers withhold some of it on plain http://, and the page plays on without.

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
