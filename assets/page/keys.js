// Passes keys, composed text and the clipboard to the app, and leaves the browser its own shortcuts.
import {element} from "./program.js";

/** @type {Record<string, number>} GLFW's codes. */
const namedKeys = {
  Escape: 256, Enter: 257, Tab: 258, Backspace: 259, Insert: 260, Delete: 261, ArrowRight: 262, ArrowLeft: 263,
  ArrowDown: 264, ArrowUp: 265, PageUp: 266, PageDown: 267, Home: 268, End: 269,
};
const f1 = 290;
const [shiftBit, controlBit] = [1, 2];

/**
 * A key that prints no ASCII character counts as the letter in its place on a US keyboard.
 * @type {(event: KeyboardEvent) => number}
 */
function codeOf({key, code}) {
  if (/^[ -~]$/.test(key)) return key.toUpperCase().charCodeAt(0);
  if (/^F\d+$/.test(key)) return f1 + Number(key.slice(1)) - 1;
  return namedKeys[key] ?? (code.startsWith("Key") ? code.charCodeAt(3) : -1);
}

/** @type {(event: KeyboardEvent) => boolean} A Mac's Command key counts as Ctrl. Windows reports AltGr as Ctrl+Alt. */
const hasControl = (event) => (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");

/** @type {(event: KeyboardEvent) => number} */
const modifiersOf = (event) => (event.shiftKey ? shiftBit : 0) | (hasControl(event) ? controlBit : 0);

/** @type {(event: KeyboardEvent, picture: Picture, shortcuts: Facts["shortcuts"]) => boolean} */
function isForApp(event, {caret, has_dialog}, shortcuts) {
  const code = codeOf(event);
  const isCharacter = [...event.key].length === 1;
  // An input method, a dead key or a phone's keyboard. Its text comes as an input event.
  if (event.isComposing || event.keyCode === 229 || event.key === "Dead" || (code < 0 && !isCharacter)) return false;
  if (event.altKey && !(caret && isCharacter)) return false;
  if (hasControl(event) || code >= f1) {
    const isEditing = /^([acx]|Arrow\w+|Home|End|Backspace|Delete)$/.test(event.key);
    return (caret && isEditing) ||
      shortcuts.some(([its, ctrl, shift]) => its === code && ctrl === hasControl(event) && shift === event.shiftKey);
  }
  if (caret || has_dialog) return true;
  return event.key !== "Tab" && !(event.target instanceof HTMLButtonElement && ["Enter", " "].includes(event.key));
}

/** @type {(send: Send, picture: () => Picture, shortcuts: Facts["shortcuts"]) => void} */
export function listenToKeys(send, picture, shortcuts) {
  /** @type {(event: KeyboardEvent) => void} */
  const noteModifiers = (event) => {
    if (["Shift", "Control", "Meta"].includes(event.key)) send({type: "modifiers", modifiers: modifiersOf(event)});
  };
  addEventListener("keydown", (event) => {
    if (!isForApp(event, picture(), shortcuts)) return noteModifiers(event);
    event.preventDefault();
    const text = [...event.key].length === 1 ? event.key : "";
    send({type: "key", code: codeOf(event), modifiers: modifiersOf(event), is_repeat: event.repeat, text});
  });
  addEventListener("keyup", noteModifiers);
  addEventListener("blur", () => send({type: "modifiers", modifiers: 0}));

  const field = /** @type {HTMLTextAreaElement} */ (element("typing"));
  const passText = () => {
    if (field.value) send({type: "text", text: field.value});
    field.value = "";
    field.classList.remove("composing");
  };
  field.addEventListener("compositionstart", () => field.classList.add("composing"));
  field.addEventListener("compositionend", passText);
  field.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || passText());
  field.addEventListener("paste", (event) => {
    event.preventDefault();
    send({type: "paste", text: event.clipboardData?.getData("text/plain") ?? ""});
  });
}

/** @type {(text: string) => void} Unlike navigator.clipboard, this works over plain HTTP and in any frame. */
export function copy(text) {
  /** @type {(event: ClipboardEvent) => void} */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  const field = /** @type {HTMLTextAreaElement} */ (element("typing"));
  field.value = " "; // Safari copies only if something is selected
  field.select();
  document.addEventListener("copy", supply);
  document.execCommand("copy");
  document.removeEventListener("copy", supply);
  field.value = "";
}
