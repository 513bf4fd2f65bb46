// Replays the shapes that heapbeat exported. It knows nothing of heaps or layout.
"use strict";

/**
 * The captions and verdicts are HTML, in which heapbeat has escaped all that a scenario's author wrote.
 * @typedef {{caption: string, tone: string, seconds: number, pinned: string, question: string, asks: boolean,
 *            settles: boolean, story: boolean, wide: number[][], upright: number[][]}} Step
 * @typedef {{text: string, said: string, tone: string, verdict: string}} Choice
 */

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{shapes: string[], steps: Step[], questions: Record<string, Choice[]>}} */
const run = JSON.parse(element("run").textContent || "");
const scrubber = /** @type {HTMLInputElement} */ (element("scrubber"));
const everyLine = /** @type {HTMLInputElement} */ (element("every-line"));
const lastStep = run.steps.length - 1;
const frameMilliseconds = 70;

/** @type {Record<string, Choice>} */
const answers = {};
let current = 0;
let goal = 0;
let isPlaying = false;
let timer = 0;

/** @type {(layout: "wide" | "upright", frame: number) => void} */
function paint(layout, frame) {
  const frames = run.steps[current][layout];
  const stretches = frames[Math.min(frame, frames.length - 1)];
  let markup = "";
  for (let at = 0; at < stretches.length; at += 2) {
    markup += run.shapes.slice(stretches[at], stretches[at] + stretches[at + 1]).join("");
  }
  element(`${layout}-shapes`).innerHTML = markup;
}

/** @type {() => Choice[]} */
const openChoices = () => (current === goal && run.steps[current].asks && run.questions[run.steps[current].question]) || [];

/** @type {(number: number) => void} */
function choose(number) {
  answers[run.steps[current].question] = openChoices()[number];
  showWords();
}

/** @type {() => void} */
function showWords() {
  const step = run.steps[current];
  const answer = answers[step.question];
  const isJudged = step.settles && answer;
  element("question").hidden = !step.pinned;
  element("pinned").innerHTML = step.pinned;
  element("said").textContent = answer ? answer.said : "";
  element("caption").innerHTML = current !== goal ? "" : isJudged ? answer.verdict : step.caption;
  element("caption").className = current !== goal ? "" : isJudged ? answer.tone : step.tone;
  element("caption").hidden = openChoices().length > 0;
  element("choices").hidden = openChoices().length === 0;
  element("choices").textContent = "";
  openChoices().forEach((choice, number) => {
    const button = element("choices").appendChild(document.createElement("button"));
    button.textContent = `${"ABCD"[number]}. ${choice.text}`;
    button.setAttribute("aria-pressed", String(choice === answer));
    button.onclick = () => choose(number);
  });
}

/** @type {(on: boolean) => void} */
function setPlaying(on) {
  isPlaying = on;
  element("play").textContent = element("play").dataset[on ? "pause" : "play"] || "";
}

/** @type {(direction: number) => number} */
function nextStop(direction) {
  let stop = goal + direction;
  while (stop > 0 && stop < lastStep && !everyLine.checked && !run.steps[stop].story) stop += direction;
  return stop;
}

/** @type {(frame: number) => void} */
function animate(frame) {
  const step = run.steps[current];
  paint("wide", frame);
  paint("upright", frame);
  if (frame + 1 < step.wide.length) {
    timer = window.setTimeout(animate, frameMilliseconds, frame + 1);
  } else if (current < goal) {
    timer = window.setTimeout(show, 0, current + 1, 0);
  } else if (step.tone === "teacher" || step.tone === "question" || current === lastStep) {
    setPlaying(false);
  } else if (isPlaying) {
    timer = window.setTimeout(() => go(nextStop(1), true), 1000 * step.seconds);
  }
}

/** @type {(step: number, frame: number) => void} */
function show(step, frame) {
  current = step;
  showWords();
  animate(frame);
}

/** @type {(wanted: number, isAnimated?: boolean) => void} */
function go(wanted, isAnimated = false) {
  window.clearTimeout(timer);
  const from = goal;
  goal = Math.max(0, Math.min(lastStep, wanted));
  scrubber.value = String(goal);
  element("position").textContent = `${goal} / ${lastStep}`;
  history.replaceState(null, "", `#${goal}`);
  if (isAnimated && goal > from) show(from + 1, 0);
  else show(goal, Infinity);
}

/** @type {(action: () => void) => () => void} */
const paused = (action) => () => {
  setPlaying(false);
  action();
};

/** @type {() => void} */
function togglePlay() {
  setPlaying(!isPlaying);
  if (isPlaying && goal === lastStep) goal = 0;
  go(isPlaying ? nextStop(1) : goal, isPlaying);
}

/** @type {Record<string, () => void>} */
const keys = {
  ArrowRight: paused(() => go(nextStop(1), true)),
  ArrowLeft: paused(() => go(nextStop(-1))),
  Home: paused(() => go(0)),
  End: paused(() => go(lastStep)),
  " ": togglePlay,
};
keys.PageDown = keys.ArrowRight;
keys.PageUp = keys.ArrowLeft;

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  const number = ["a", "b", "c", "d"].indexOf(event.key.toLowerCase());
  if (number >= 0 && number < openChoices().length) choose(number);
  const pressesControl = event.key === " " && (event.target instanceof HTMLButtonElement || event.target === everyLine);
  if (!(event.key in keys) || pressesControl) return;
  event.preventDefault();
  keys[event.key]();
});
element("back").onclick = keys.ArrowLeft;
element("step").onclick = keys.ArrowRight;
element("play").onclick = togglePlay;
scrubber.max = String(lastStep);
scrubber.oninput = paused(() => go(Number(scrubber.value)));
const followAddress = paused(() => go(parseInt(location.hash.slice(1), 10) || 0));
window.addEventListener("hashchange", followAddress);
followAddress();
