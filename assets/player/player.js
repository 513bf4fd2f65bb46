// Replays the shapes that heapbeat exported. It knows nothing of heaps or layout.
"use strict";

/** @typedef {{caption: string, waits: boolean, frames: number[][]}} Step */

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{shapes: string[], steps: Step[]}} */
const run = JSON.parse(element("run").textContent || "");
const scrubber = /** @type {HTMLInputElement} */ (element("scrubber"));
const lastStep = run.steps.length - 1;
const frameMilliseconds = 60;
const readingMilliseconds = 1600;

let current = 0;
let isPlaying = false;
let timer = 0;

/** @type {(stretches: number[]) => void} */
function paint(stretches) {
  let markup = "";
  for (let at = 0; at < stretches.length; at += 2) {
    markup += run.shapes.slice(stretches[at], stretches[at] + stretches[at + 1]).join("");
  }
  element("shapes").innerHTML = markup;
}

/** @type {(on: boolean) => void} */
function setPlaying(on) {
  isPlaying = on;
  element("play").textContent = element("play").dataset[on ? "pause" : "play"] || "";
}

/** @type {(frame: number) => void} */
function animate(frame) {
  const step = run.steps[current];
  paint(step.frames[frame]);
  if (frame + 1 < step.frames.length) {
    timer = window.setTimeout(animate, frameMilliseconds, frame + 1);
  } else if (step.waits || current === lastStep) {
    setPlaying(false);
  } else if (isPlaying) {
    timer = window.setTimeout(show, readingMilliseconds, current + 1, true);
  }
}

/** @type {(wanted: number, isAnimated: boolean) => void} */
function show(wanted, isAnimated) {
  window.clearTimeout(timer);
  current = Math.max(0, Math.min(lastStep, wanted));
  scrubber.value = String(current);
  element("position").textContent = `${current} / ${lastStep}`;
  element("caption").textContent = run.steps[current].caption;
  animate(isAnimated && wanted === current ? 0 : run.steps[current].frames.length - 1);
}

/** @type {(wanted: number, isAnimated?: boolean) => void} */
function go(wanted, isAnimated = false) {
  setPlaying(false);
  show(wanted, isAnimated);
}

/** @type {() => void} */
function togglePlay() {
  setPlaying(!isPlaying);
  show(isPlaying ? (current % lastStep || 0) + 1 : current, isPlaying);
}

/** @type {Record<string, () => void>} */
const keys = {
  ArrowRight: () => go(current + 1, true),
  PageDown: () => go(current + 1, true),
  ArrowLeft: () => go(current - 1),
  PageUp: () => go(current - 1),
  Home: () => go(0),
  End: () => go(lastStep),
  " ": togglePlay,
};

document.addEventListener("keydown", (event) => {
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (!(event.key in keys) || pressesButton || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
});
element("back").onclick = keys.ArrowLeft;
element("step").onclick = keys.ArrowRight;
element("play").onclick = togglePlay;
scrubber.max = String(lastStep);
scrubber.oninput = () => go(Number(scrubber.value));
go(0);
