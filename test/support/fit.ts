/** Sets the browser's own text size, as its settings do, and waits for the page to follow. 16 px is usual. */
export async function setTextSize(page, pixels) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Page.setFontSizes", { fontSizes: { standard: pixels, fixed: pixels } });
  await page.waitForFunction((size) => getComputedStyle(document.body).fontSize === size, `${pixels}px`);
}

/** Runs in the page. Lists the words and controls that pass the side of the screen, or of their own panel or button. */
export function findOverflow() {
  const scrolls = (element) =>
    element &&
    (element.matches("pre, .map, .manual table, #guide table, .sideways") || scrolls(element.parentElement));
  const faults = [];
  const check = (element, box, what) => {
    if (box.width === 0 || !element.checkVisibility() || element.closest("svg") || scrolls(element)) return;
    const frame = (element.closest("button, .panel") ?? document.documentElement).getBoundingClientRect();
    if (box.left < frame.left - 1 || box.right > frame.right + 1) faults.push(what.slice(0, 80));
  };
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    range.selectNode(texts.currentNode);
    if (data.trim()) check(parentElement, range.getBoundingClientRect(), data);
  }
  for (const control of document.querySelectorAll("button, input, select, textarea, .panel"))
    check(control.parentElement, control.getBoundingClientRect(), control.outerHTML);
  if (document.documentElement.scrollWidth > innerWidth) faults.push("The page scrolls sideways.");
  return faults;
}

/** Runs in the page. Scrolls it from top to bottom, and lists the turn's controls that something is ever drawn over. */
export function findCoveredControls() {
  const covered = new Set();
  const controls = [...document.querySelectorAll('[aria-label="Your turn"] :is(button, summary, select)')];
  for (let top = 0; top < document.documentElement.scrollHeight; top += 20) {
    scrollTo(0, top);
    for (const control of controls.filter((one) => one.checkVisibility())) {
      const box = control.getBoundingClientRect();
      // A list that scrolls is judged by what is inside its window.
      const list = (control.closest(".offers") ?? control).getBoundingClientRect();
      for (const y of [box.top + 4, box.bottom - 4].filter((at) => at > list.top && at < list.bottom)) {
        const over = document.elementFromPoint(box.left + box.width / 2, y);
        if (over && !over.contains(control) && !control.contains(over)) covered.add(control.textContent);
      }
    }
  }
  return [...covered];
}
