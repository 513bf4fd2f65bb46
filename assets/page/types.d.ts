// What passes between the page's script and the C++ in viz/app/browser. Places are in CSS pixels.

type AppEvent =
  | { type: "size"; width: number; height: number; density: number; zoom: number }
  | { type: "move" | "wheel"; x: number; y: number }
  | { type: "button"; is_down: boolean }
  | { type: "leave" | "welcome" }
  | { type: "key"; code: number; modifiers: number; is_repeat: boolean; text: string } // in GLFW's terms
  | { type: "modifiers"; modifiers: number }
  | { type: "text" | "paste"; text: string }
  | { type: "full_screen"; is_on: boolean }
  | { type: "seek"; step: number }
  | { type: "open"; lesson?: string; name?: string; is_damaged?: boolean; step?: number; is_first?: boolean };

type Bytes = Uint8Array<ArrayBuffer>;

type Send = (...events: AppEvent[]) => void;

/** A lesson, or else a scenario of the user's own. */
interface Opening {
  lesson?: string;
  name?: string;
  text?: string;
}

/** Something to open. Without bytes or a lesson, it is a damaged link. */
interface Wanted {
  lesson?: string;
  name?: string;
  bytes?: Bytes;
  step?: number;
}

interface Control {
  label: string;
  rect: [x: number, y: number, width: number, height: number];
  is_field: boolean;
  is_on: boolean;
  has_focus: boolean;
}

interface Picture {
  title: string;
  paper: number[];
  line_height: number;
  controls: Control[];
  announcement: string;
  has_dialog: boolean;
  is_full_screen: boolean;
  is_unsaved: boolean;
  caret?: [x: number, y: number]; // while a text field has the keyboard
}

interface News {
  picture?: Picture; // if the frame drew one
  opening?: string; // an Opening as JSON, if it has changed
  step?: number;
  copied?: string;
  asked: "" | "open" | "save_page";
  sleep?: number; // the seconds until the next frame is due, if one is
}

interface Facts {
  shortcuts: [code: number, ctrl: boolean, shift: boolean][];
  file_bytes: number;
}

/** Emscripten's files, which are in memory. */
interface Files {
  chdir(path: string): void;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Bytes;
  stat(path: string): { ino: number };
  unlink(path: string): void;
  utime(path: string, accessed: number, modified: number): void;
  writeFile(path: string, data: string | Bytes): void;
}

/** The functions of viz/page/main.cpp, and Emscripten's own. */
interface Program {
  FS: Files;
  UTF8ToString(address: number): string;
  stringToNewUTF8(text: string): number;
  _free(address: number): void;
  _heapbeat_start(): number;
  _heapbeat_frame(events: number): number;
  _heapbeat_work(): number;
  _heapbeat_describe(): number;
  _heapbeat_report(text: number): void;
}

declare function loadProgram(options: object): Promise<Program>;
