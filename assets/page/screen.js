// Keeps the canvas the size of the page, in the screen's own pixels.
import {element} from "./program.js";

let measured = {width: 0, height: 0, density: devicePixelRatio, zoom: 1};

/**
 * Resizing clears the canvas, so this is called just before a frame.
 * @type {() => AppEvent[]}
 */
export function fitCanvas() {
  const {width, height} = element("app").getBoundingClientRect();
  const density = devicePixelRatio;
  if (width === measured.width && height === measured.height && density === measured.density) return [];
  // Zooming changes the density and keeps the number of pixels. Going to another screen changes both.
  const isZoom = Math.abs(width * density - measured.width * measured.density) < 4;
  measured = {width, height, density, zoom: measured.zoom * (isZoom ? density / measured.density : 1)};

  const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
  canvas.width = Math.max(1, Math.round(width * density));
  canvas.height = Math.max(1, Math.round(height * density));
  canvas.style.cssText = `width: ${canvas.width / density}px; height: ${canvas.height / density}px`;
  /** @type {(pixels: number) => number} A hair more, since Dear ImGui rounds down when it multiplies back. */
  const inUnits = (pixels) => (pixels + 0.01) / density;
  return [{type: "size", width: inUnits(canvas.width), height: inUnits(canvas.height), density, zoom: measured.zoom}];
}

/**
 * Each frame, Dear ImGui reads OpenGL's state so as to restore it, and each read waits until the last frame is painted.
 * The app relies on none of that state, so the first answer will do.
 */
export function rememberGlState() {
  const gl = /** @type {WebGL2RenderingContext} */ (/** @type {HTMLCanvasElement} */ (element("canvas")).getContext("webgl2"));
  const read = gl.getParameter.bind(gl);
  const known = new Map();
  gl.getParameter = (name) => (known.has(name) ? known : known.set(name, read(name))).get(name);
}

/** @type {(send: Send) => void} */
export function listenToScreen(send) {
  new ResizeObserver(() => send()).observe(element("app"));
  const watchDensity = () => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, {once: true});
    send();
  };
  watchDensity();
  document.addEventListener("fullscreenchange", () => send({type: "full_screen", is_on: !!document.fullscreenElement}));
}

/** @type {(isOn: boolean, send: Send) => Promise<void>} */
export async function setFullScreen(isOn, send) {
  if (isOn === !!document.fullscreenElement) return;
  try {
    await (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    send({type: "full_screen", is_on: !isOn}); // an iPhone has none, and a frame may not be allowed it
  }
}
