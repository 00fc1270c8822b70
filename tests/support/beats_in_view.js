// Presses Next to the end of a walkthrough, in the page or in the HTML file, and measures each beat.
// It returns how many beats it saw, how many it had to close in on, and what was wrong with any.
(isFile) => {
  const one = (selector) => document.querySelector(selector);
  const boxes = (selector) => [...board().querySelectorAll(selector)].map((e) => e.getBoundingClientRect());
  const board = () => one(isFile ? "#picture > svg" : "#board svg");
  const words = () => one(isFile ? "li.current" : "#text");
  const isInside = (inner, outer, slack) =>
    inner.left >= outer.left - slack && inner.right <= outer.right + slack &&
    inner.top >= outer.top - slack && inner.bottom <= outer.bottom + slack;

  function boardView() {
    if (!isFile) {
      const { left, top, right, bottom } = one("#board .window").getBoundingClientRect();
      return { left: left + 18, top: top + 18, right, bottom };
    }
    const inner = board().querySelector("svg");
    const [x, y, width, height] = ["x", "y", "width", "height"].map((name) => inner[name].baseVal.value);
    const [start, end] = [[x, y], [x + width, y + height]].map((point) =>
      new DOMPoint(...point).matrixTransform(board().getScreenCTM()));
    return { left: start.x, top: Math.max(0, start.y), right: end.x, bottom: Math.min(innerHeight, end.y) };
  }

  function wordsView() {
    if (!isFile) return one("#words").getBoundingClientRect();
    return { left: 0, top: one("#stage").getBoundingClientRect().bottom, right: innerWidth, bottom: innerHeight };
  }

  function measured() {
    const digit = [...board().querySelectorAll("text.number")].find((text) => text.textContent.length < 3);
    const scale = digit.getScreenCTM().a;
    const allInView = (selector) => boxes(selector).every((box) => isInside(box, boardView(), 5 * scale));
    return {
      beat: isFile ? [...document.querySelectorAll("li")].indexOf(words()) : one("#place").textContent,
      text: words().textContent,
      digit: Number(digit.getAttribute("font-size")) * scale,
      squares: allInView(".evidence, .conclusion, .broken, .area-frame"),
      isJustTheGrid: !boxes(".evidence, .conclusion, .area-frame").length,
      wall: allInView(".wall, .bridge"),
      words: isInside(words().getBoundingClientRect(), wordsView(), 1),
    };
  }

  const seen = [];
  if (isFile) one("#next").click();
  for (seen.push(measured()); one("#next").ariaDisabled !== "true"; seen.push(measured())) one("#next").click();
  const faults = seen.flatMap((view, index) => {
    const isCloseUp = seen[index - 1]?.beat === view.beat;
    const isFromAfar = seen[index + 1]?.beat === view.beat || (view.isJustTheGrid && innerWidth < 360);
    const found = {
      "squares out of view": !view.squares && !isCloseUp,
      "wall out of view": !view.wall && !isCloseUp,
      "words out of view": !view.words && !view.isJustTheGrid,
      "digits under 11 px": view.digit < 11 && !isFromAfar,
    };
    return Object.keys(found).filter((fault) => found[fault]).map((fault) => `${view.beat}: ${fault}: ${view.text}`);
  });
  const beats = new Set(seen.map((view) => view.beat)).size;
  return { beats, closeUps: seen.length - beats, smallest: Math.min(...seen.map((view) => view.digit)), faults };
}
