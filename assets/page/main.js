// The event loop. It calls the app for a frame when there is input or one is due, and gives its jobs the time between.
import {Address} from "./address.js";
import {listenToControls, showControls} from "./controls.js";
import {deliverDownloads, downloads, listenForFiles, savePage} from "./files.js";
import {copy, listenToKeys} from "./keys.js";
import {clickAt, listenToPointer} from "./pointer.js";
import {element, startProgram, withText} from "./program.js";
import {fitCanvas, listenToScreen, rememberGlState, setFullScreen} from "./screen.js";
import {Mirror} from "./storage.js";

const original = document.documentElement.cloneNode(true);
const screenMilliseconds = 17;

/** @type {(id: string) => void} Shows one of the notices in page.html, in place of the app. */
function showNotice(id) {
  for (const part of document.querySelectorAll("main, p")) part.toggleAttribute("hidden", part.id !== id);
}

class Loop {
  /** @param {Program} program @param {Mirror} mirror */
  constructor(program, mirror) {
    this.program = program;
    this.mirror = mirror;
    this.address = new Address();
    /** @type {AppEvent[]} */
    this.events = [];
    /** @type {Picture | undefined} */
    this.picture = undefined;
    this.timer = 0;
    this.isFrameRequested = this.isWorking = this.hasStopped = false;
    // Unlike a timer, a message comes at once, and in a hidden tab too.
    this.turns = new MessageChannel();
    this.turns.port1.onmessage = () => this.guarded(() => this.work());
  }

  /** @type {Send} */
  send(...events) {
    for (const event of events) {
      // Dear ImGui takes one turn of the wheel or one move a frame when they alternate, so each run is made one.
      const last = this.events[this.events.length - 1];
      if (event.type === "wheel" && last?.type === "wheel") Object.assign(last, {x: last.x + event.x, y: last.y + event.y});
      else this.events.push(event);
    }
    if (!this.isFrameRequested) requestAnimationFrame(() => this.guarded(() => this.frame()));
    this.isFrameRequested = true;
  }

  /** @type {(wanted: Wanted, isFirst?: boolean) => void} */
  open({bytes, ...wanted}, isFirst = false) {
    this.program.FS.writeFile("/opened", bytes ?? "");
    this.events = this.events.filter((event) => event.type !== "open");
    this.send({type: "open", ...wanted, is_damaged: !bytes && wanted.lesson === undefined, is_first: isFirst});
  }

  /** @type {(action: () => void) => void} WebAssembly that has trapped cannot go on. */
  guarded(action) {
    try {
      if (!this.hasStopped) action();
    } catch (error) {
      this.stop("stopped");
      throw error;
    }
  }

  /** @type {(notice: string) => void} */
  stop(notice) {
    this.hasStopped = true;
    this.address.hold();
    this.mirror.store();
    showNotice(notice);
  }

  work() {
    const wasWorking = this.isWorking;
    this.isWorking = this.program._heapbeat_work() !== 0;
    if (this.isWorking) this.turns.port2.postMessage(null);
    else if (wasWorking) this.send();
  }

  frame() {
    const {program} = this;
    this.isFrameRequested = false;
    clearTimeout(this.timer);
    const events = JSON.stringify([...fitCanvas(), ...this.events.splice(0)]);
    /** @type {News} */
    const news = JSON.parse(program.UTF8ToString(withText(program, events, program._heapbeat_frame)));
    if (news.picture) this.show(news.picture);
    this.address.follow(news, !!this.picture?.has_dialog);
    this.mirror.store();
    deliverDownloads(program.FS);
    if (news.copied !== undefined) copy(news.copied);
    if (news.asked === "open") element("picker").click();
    if (news.asked === "save_page") savePage(original, this.address.opening);
    if (news.sleep === undefined) return;
    if (news.sleep * 1000 < screenMilliseconds) this.send();
    else this.timer = setTimeout(() => this.send(), news.sleep * 1000);
    if (!this.isWorking) this.work();
  }

  /** @type {(picture: Picture) => void} */
  show(picture) {
    const before = this.picture;
    this.picture = picture;
    if (picture.title !== before?.title) document.title = picture.title;
    document.body.style.background = `rgb(${picture.paper})`;
    showControls(picture, before);
    if (picture.is_full_screen !== !!before?.is_full_screen) setFullScreen(picture.is_full_screen, this.send.bind(this));
  }

  /** @type {(facts: Facts) => void} */
  listen({shortcuts, file_bytes}) {
    const send = this.send.bind(this);
    const picture = () => /** @type {Picture} */ (this.picture);
    listenToScreen(send);
    listenToKeys(send, picture, shortcuts);
    listenToPointer(send, picture);
    listenToControls((x, y) => send(...clickAt(x, y)));
    listenForFiles((wanted) => this.open(wanted), file_bytes);
    addEventListener("hashchange", async () => {
      this.address.hold();
      const step = this.address.stepWithin();
      const wanted = step === undefined ? await this.address.read(file_bytes) : undefined;
      if (wanted) this.open(wanted);
      else send(...(step === undefined ? [] : [/** @type {AppEvent} */ ({type: "seek", step})]));
    });
    addEventListener("pagehide", () => this.mirror.store());
    addEventListener("beforeunload", (event) => picture().is_unsaved && this.mirror.hasFailed && event.preventDefault());
    element("canvas").addEventListener("webglcontextlost", () => this.stop("graphics-lost"));
  }
}

async function main() {
  if (!("WebAssembly" in window && "DecompressionStream" in window)) return showNotice("old-browser");
  const program = await startProgram();
  program.FS.mkdirTree(downloads);
  program.FS.chdir(downloads);
  const mirror = new Mirror(program.FS);
  await mirror.load();
  /** @type {Facts | null} */
  const facts = JSON.parse(program.UTF8ToString(program._heapbeat_start()));
  if (!facts) return showNotice("no-webgl");
  rememberGlState();

  const loop = new Loop(program, mirror);
  const wanted = await loop.address.read(facts.file_bytes);
  if (wanted) loop.open(wanted, true);
  else loop.send({type: "welcome"});
  showNotice("app");
  loop.frame();
  loop.listen(facts);
  performance.mark("first frame");

  // These are how the tests and the benchmark see the page.
  Object.assign(window, {heapbeat: {
    describe: () => JSON.parse(program.UTF8ToString(program._heapbeat_describe())),
    isIdle: () => !loop.isFrameRequested && !loop.isWorking,
    report(/** @type {string} */ text) {
      withText(program, text, program._heapbeat_report);
      return new TextDecoder().decode(program.FS.readFile("/report"));
    },
  }});
}

main().catch((error) => {
  showNotice("stopped");
  throw error;
});
