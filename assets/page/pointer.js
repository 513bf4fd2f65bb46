// The app knows one pointer, with a button and a wheel. A tap is a click, and a pinch turns the wheel. A finger that
// moves scrolls a dialog or the editor, and elsewhere drags.
import {controlAt} from "./controls.js";
import {element} from "./program.js";

const tapSlop = 8; // how far a finger may slide and still tap
const linesPerNotch = 5; // as Dear ImGui scrolls
const pixelsPerNotch = 100;

/** @type {(event: MouseEvent) => AppEvent} */
const moveTo = (event) => ({type: "move", x: event.clientX, y: event.clientY});

/** @type {(isDown: boolean) => AppEvent} */
const button = (isDown) => ({type: "button", is_down: isDown});

/** @type {(x: number, y: number) => AppEvent[]} */
export const clickAt = (x, y) => [{type: "move", x, y}, button(true), button(false), {type: "leave"}];

/** @type {(send: Send, picture: () => Picture) => (event: PointerEvent) => void} */
function touchListener(send, picture) {
  /** @type {Map<number, PointerEvent>} Each finger's latest event. */
  const fingers = new Map();
  /** @type {"tap" | "drag" | "scroll" | "pinch"} */
  let gesture = "tap";
  const spread = () => {
    const [one, other] = fingers.values();
    return Math.max(1, Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY));
  };

  /** @type {(event: PointerEvent) => void} */
  const land = (event) => {
    const [first] = fingers.values();
    fingers.set(event.pointerId, event);
    if (first && gesture === "drag") send(button(false));
    gesture = first ? "pinch" : "tap";
    send({type: "move", x: (event.clientX + (first ?? event).clientX) / 2, y: (event.clientY + (first ?? event).clientY) / 2});
  };

  /** @type {(event: PointerEvent, last: PointerEvent) => void} */
  const slide = (event, last) => {
    const [x, y] = [event.clientX - last.clientX, event.clientY - last.clientY];
    if (gesture === "tap") {
      if (Math.hypot(x, y) < tapSlop) return;
      gesture = picture().has_dialog || controlAt(picture(), last)?.is_field ? "scroll" : "drag";
      if (gesture === "drag") send(button(true));
    }
    const before = fingers.size > 1 ? spread() : 0;
    fingers.set(event.pointerId, event);
    if (gesture === "drag") send(moveTo(event));
    if (gesture === "scroll") send({type: "wheel", x: 0, y: y / (linesPerNotch * picture().line_height)});
    if (before && !picture().has_dialog) send({type: "wheel", x: 0, y: 2 * Math.log2(spread() / before)});
  };

  /** @type {(event: PointerEvent, last: PointerEvent) => void} */
  const lift = (event, last) => {
    fingers.delete(event.pointerId);
    if (gesture === "drag") send(button(false));
    if (gesture !== "tap" || event.type === "pointercancel") return fingers.size > 0 ? undefined : send({type: "leave"});
    send(...clickAt(last.clientX, last.clientY));
    // A phone shows its keyboard only for a field that is focused during the tap.
    if (controlAt(picture(), last)?.is_field) {
      element("typing").inputMode = "text";
      element("typing").focus({preventScroll: true});
    }
  };

  return (event) => {
    const last = fingers.get(event.pointerId);
    if (event.type === "pointerdown") land(event);
    else if (last) (event.type === "pointermove" ? slide : lift)(event, last);
  };
}

/** @type {(send: Send, picture: () => Picture) => void} */
export function listenToPointer(send, picture) {
  const app = element("app");
  const takeTouch = touchListener(send, picture);
  /** @type {(event: PointerEvent) => void} */
  const take = (event) => {
    if (event.type === "pointerdown") {
      app.setPointerCapture(event.pointerId);
      if (!picture().caret) element("typing").inputMode = "none";
      (picture().caret ? element("typing") : app).focus({preventScroll: true});
    }
    if (event.pointerType === "touch") return takeTouch(event);
    send(moveTo(event));
    if (event.button === 0 || event.type === "pointercancel") send(button(event.type === "pointerdown"));
  };
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    app.addEventListener(type, take);
  }
  app.addEventListener("pointerleave", (event) => event.pointerType === "touch" || send({type: "leave"}));
  app.addEventListener("mousedown", (event) => event.preventDefault()); // it would move the focus
  app.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return; // the browser's zoom
    event.preventDefault();
    const notch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? pixelsPerNotch : 3;
    send({type: "wheel", x: -event.deltaX / notch, y: -event.deltaY / notch});
  }, {passive: false});
}
