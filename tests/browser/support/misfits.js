/** Runs in the page. Names the controls that are too small for a thumb or not wholly in sight, and whatever scrolls. */
export function misfits() {
  for (const animation of document.getAnimations()) animation.cancel();
  const faults = [];
  for (const element of document.querySelectorAll("button, input, #board, #seats li, .card")) {
    if (!element.checkVisibility()) continue;
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    const name = element.ariaLabel ?? element.textContent;
    if (element.matches("button, input") && Math.min(width, height) < 44) faults.push(`${name} is small`);
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) faults.push(`${name} is off the screen`);
  }
  for (const element of document.querySelectorAll("html, main, #tray, #say, #moves, .card ol")) {
    const spare = Math.min(element.clientWidth - element.scrollWidth, element.clientHeight - element.scrollHeight);
    if (spare < 0) faults.push(`${element.id || element.tagName} scrolls by ${-spare}`);
  }
  return faults;
}
