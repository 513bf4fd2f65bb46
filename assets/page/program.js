// Unpacks and calls the WebAssembly that the page carries.

/** @type {(id: string) => HTMLElement} */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(base64: string) => Bytes} */
export function fromBase64(base64) {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let place = 0; place < bytes.length; ++place) bytes[place] = letters.charCodeAt(place);
  return bytes;
}

/** @type {(bytes: BlobPart, transform: CompressionStream) => ReadableStream<Bytes>} */
export const transformed = (bytes, transform) =>
  /** @type {ReadableStream<Bytes>} */ (new Response(bytes).body).pipeThrough(transform);

/** @type {() => Promise<Program>} */
export async function startProgram() {
  const code = transformed(fromBase64(element("program").textContent || ""), new DecompressionStream("gzip"));
  const compiled = await WebAssembly.compileStreaming(new Response(code, {headers: {"Content-Type": "application/wasm"}}));
  return new Promise((resolve, reject) => {
    /** @type {(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) => void} */
    const instantiateWasm = (imports, receive) => void WebAssembly.instantiate(compiled, imports).then(receive, reject);
    loadProgram({instantiateWasm}).then(resolve, reject);
  });
}

/** @type {<Result>(program: Program, text: string, call: (address: number) => Result) => Result} */
export function withText(program, text, call) {
  const address = program.stringToNewUTF8(text);
  const result = call(address);
  program._free(address);
  return result;
}
