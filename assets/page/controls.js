// Keeps a real, invisible button over each one that the app draws, for the Tab key and for screen readers.
import {element} from "./program.js";

/** @type {(picture: Picture, at: MouseEvent) => Control | undefined} */
export const controlAt = ({controls}, {clientX, clientY}) =>
  controls.find(({rect: [x, y, width, height]}) =>
    clientX >= x && clientX < x + width && clientY >= y && clientY < y + height);

/** @type {Map<string, HTMLButtonElement>} By place, so that Play keeps the focus when it turns into Pause. */
let buttons = new Map();
let shownControls = "";

/** @type {(controls: Control[]) => void} */
function showButtons(controls) {
  const holder = element("controls");
  const wanted = new Map();
  for (const {label, rect: [x, y, width, height], is_on} of controls) {
    const key = `${x} ${y}`;
    const its = buttons.get(key) ?? document.createElement("button");
    its.textContent = label;
    its.setAttribute("aria-current", String(is_on));
    its.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
    wanted.set(key, its);
  }
  for (const [key, its] of buttons) if (!wanted.has(key)) its.remove();
  [...wanted.values()].forEach((its, place) => {
    if (holder.children[place] !== its) holder.insertBefore(its, holder.children[place] ?? null);
  });
  buttons = wanted;
}

/** @type {(picture: Picture, before: Picture | undefined) => void} */
export function showControls({controls, announcement, caret, has_dialog}, before) {
  const described = JSON.stringify(controls);
  if (described !== shownControls) showButtons(controls);
  shownControls = described;
  if (announcement !== before?.announcement) element("announcement").textContent = announcement;
  element("app").classList.toggle("has-dialog", has_dialog);

  const field = element("typing");
  if (caret) field.style.cssText = `left: ${caret[0]}px; top: ${caret[1]}px`;
  // The app has its own focus in a dialog or a field, and the browser's follows that.
  const focused = caret ? field : [...buttons.values()][controls.findIndex((it) => it.has_focus)];
  const hasLeft = (before?.caret && !caret) || (before?.has_dialog && !has_dialog);
  if (document.hasFocus()) (focused ?? (hasLeft ? element("app") : undefined))?.focus({preventScroll: true});
}

/** @type {(press: (x: number, y: number) => void) => void} */
export function listenToControls(press) {
  // The app has already had the click of a real pointer.
  element("controls").addEventListener("click", ({target, detail}) => {
    const {x, y, width, height} = /** @type {HTMLElement} */ (target).getBoundingClientRect();
    if (detail === 0 || performance.now() - pointerLifted > 500) press(x + width / 2, y + height / 2);
  });
  let pointerLifted = -Infinity;
  addEventListener("pointerup", () => (pointerLifted = performance.now()));
}
