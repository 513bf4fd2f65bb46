// A link is a state: #lesson=NAME&step=N, or #name=FILE&scenario=TEXT&step=N with the text deflated and in base64url.
// A page with a scenario inside needs only #step=N for that one.
import {element, fromBase64, transformed} from "./program.js";

const longestLink = 60000; // Safari takes little more
const longestTextInLink = 1e6;
const writeMilliseconds = 300; // browsers refuse a page that rewrites its address many times a second

/** @type {(text: string) => Promise<string>} */
async function packed(text) {
  const bytes = new Uint8Array(await new Response(transformed(text, new CompressionStream("deflate-raw"))).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}

/**
 * Stops once it is past the limit, since a short link can inflate a thousandfold. The loader then refuses the text.
 * @type {(base64url: string, mostBytes: number) => Promise<Bytes>}
 */
async function unpacked(base64url, mostBytes) {
  const deflated = fromBase64(base64url.replace(/-/g, "+").replace(/_/g, "/"));
  // A browser inflates all of a piece at once, so the pieces are small.
  let offset = 0;
  const pieces = new ReadableStream({
    pull: (stream) => (offset < deflated.length ? stream.enqueue(deflated.slice(offset, (offset += 4096))) : stream.close()),
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate-raw")).getReader();
  const chunks = [];
  for (let count = 0; count <= mostBytes; ) {
    const {value} = await reader.read();
    if (!value) break;
    chunks.push(value);
    count += value.length;
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** @type {(hash: string) => [place: string, step: number]} */
function split(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  const step = Math.min(Math.max(parseInt(fields.get("step") || "") || 0, 0), 2 ** 31);
  fields.delete("step");
  return [fields.toString(), step];
}

export class Address {
  constructor() {
    this.inside = element("opening").textContent || "";
    /** What is open, as JSON. */
    this.opening = "";
    /** @type {{opening: string, place: string | undefined}} The address without its step; none if it is too long. */
    this.written = {opening: "", place: undefined};
    this.step = 0;
    this.timer = 0;
  }

  /** @type {(mostBytes: number) => Promise<Wanted | undefined>} */
  async read(mostBytes) {
    const [place, step] = split(location.hash);
    const fields = new URLSearchParams(place);
    const [lesson, scenario] = [fields.get("lesson"), fields.get("scenario")];
    if (lesson !== null) return {lesson, step};
    if (scenario !== null) {
      return {name: fields.get("name") || "", bytes: await unpacked(scenario, mostBytes).catch(() => undefined), step};
    }
    if (!this.inside) return undefined;
    /** @type {Opening} */
    const {text, ...named} = JSON.parse(this.inside);
    return {...named, bytes: new TextEncoder().encode(text), step};
  }

  /** The step that the address asks for, if it names what is open already. */
  stepWithin() {
    const [place, step] = split(location.hash);
    return place === this.written.place && this.written.opening === this.opening ? step : undefined;
  }

  /** @type {(opening: string) => Promise<string | undefined>} */
  async placeOf(opening) {
    if (opening === this.inside) return "";
    if (opening.length > longestTextInLink) return undefined;
    /** @type {Opening} */
    const {lesson, name = "", text = ""} = JSON.parse(opening);
    const place = new URLSearchParams(lesson ? {lesson} : {name, scenario: await packed(text)}).toString();
    return place.length > longestLink ? undefined : place;
  }

  /** @type {(news: News, hasDialog: boolean) => void} */
  follow(news, hasDialog) {
    this.opening = news.opening ?? this.opening;
    this.step = news.step ?? this.step;
    // A dialog may be asking whether to open the link that the address now holds.
    if (hasDialog) this.hold();
    else if (!this.timer && this.opening) this.timer = setTimeout(() => this.write(), writeMilliseconds);
  }

  hold() {
    clearTimeout(this.timer);
    this.timer = 0;
  }

  async write() {
    const {opening, timer} = this;
    if (opening !== this.written.opening) this.written = {opening, place: await this.placeOf(opening)};
    if (timer !== this.timer) return;
    if (opening !== this.opening) return void (this.timer = setTimeout(() => this.write(), writeMilliseconds));
    this.timer = 0;
    const {place} = this.written;
    const hash = place === undefined ? "" : [place, this.step ? `step=${this.step}` : ""].filter(Boolean).join("&");
    try {
      if (hash !== location.hash.slice(1)) history.replaceState(null, "", location.href.replace(/#.*|$/, hash && `#${hash}`));
    } catch {
      // A frame that was made from a string has no address of its own.
    }
  }
}
