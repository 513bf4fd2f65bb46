// Files come in by the picker or by a drop, and go out as downloads.
import {element} from "./program.js";

/** The app's working folder. Whatever it writes there is downloaded. */
export const downloads = "/downloads";

/** @type {(name: string, content: BlobPart) => void} */
function download(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], {type: "application/octet-stream"}));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/** @type {(files: Files) => void} */
export function deliverDownloads(files) {
  for (const name of files.readdir(downloads).filter((it) => !it.startsWith("."))) {
    download(name, files.readFile(`${downloads}/${name}`));
    files.unlink(`${downloads}/${name}`);
  }
}

/** @type {(original: Node, opening: string) => void} */
export function savePage(original, opening) {
  const copy = /** @type {HTMLElement} */ (original.cloneNode(true));
  /** @type {HTMLElement} */ (copy.querySelector("#opening")).textContent = opening;
  /** @type {Opening} */
  const {lesson, name = ""} = JSON.parse(opening);
  download(`${lesson ?? name.replace(/\.[^.]*$/, "")}.html`, `<!doctype html>\n${copy.outerHTML}\n`);
}

/** @type {(open: (wanted: Wanted) => void, mostBytes: number) => void} */
export function listenForFiles(open, mostBytes) {
  /** @type {(file?: File) => Promise<void>} One byte too many is enough for the loader to refuse it. */
  const take = async (file) => {
    if (file) open({name: file.name, bytes: new Uint8Array(await file.slice(0, mostBytes + 1).arrayBuffer())});
  };
  const picker = /** @type {HTMLInputElement} */ (element("picker"));
  picker.addEventListener("change", () => take(picker.files?.[0]).finally(() => (picker.value = "")));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files[0]);
  });
}
