// What can be seen of a step. These functions run in the page.

/**
 * Steps to the end, and returns what is wrong at each step: a node that the sentence names, the
 * sentence, the current line of code or the button Next out of sight, or two nodes that overlap.
 */
export function faultsOfSteps(names) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const isWithin = (inner, outer) =>
    inner.width > 0 &&
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;
  const isSeen = (element, frame = element) =>
    [screen, frame.getBoundingClientRect()].every((outer) =>
      isWithin(element.getBoundingClientRect(), outer),
    );
  const sizeOf = (element) =>
    parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
  const overlap = (a, b) =>
    a.left + 2 < b.right && b.left + 2 < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom;

  function faultsOfStep() {
    const [sentence, frame, panel, next] = [".said", ".frame", ".beside", ".next"].map((one) =>
      document.querySelector(`.player ${one}`),
    );
    const readable = all(".player :is(.name, .name-pruned, .left-out b)")
      .filter((one) => isSeen(one, frame) && sizeOf(one) >= 11.99)
      .map((one) => one.textContent);
    const words = sentence.textContent.split(/[^\p{L}\p{N}_]+/u);
    const boxes = all(".player .overview [data-part]").map((one) => one.getBoundingClientRect());
    const line = document.querySelector(".pseudocode [aria-current=step]");
    return [
      ...names
        .filter((name) => words.includes(name) && !readable.includes(name))
        .map((name) => `${name} is not seen`),
      isSeen(sentence) && sentence.scrollHeight <= sentence.clientHeight + 1
        ? []
        : "the sentence is cut",
      isSeen(next) ? [] : "Next is not seen",
      !line || isSeen(line, panel) ? [] : "the line of code is not seen",
      boxes.some((box, index) => boxes.slice(index + 1).some((other) => overlap(box, other)))
        ? "nodes overlap"
        : [],
    ]
      .flat()
      .map((fault) => `${fault} at “${sentence.textContent}”`);
  }

  const faults = [];
  for (let left = Number(document.querySelector(".steps [type=range]").max); left >= 0; left--) {
    faults.push(...faultsOfStep());
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", bubbles: true }));
  }
  return faults;
}
