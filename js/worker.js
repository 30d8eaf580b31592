// Starts the page's own wasm module in this worker. The page sends the address of its bindings and
// the compiled module, so this file has nothing in it that could belong to another release.

/** @param {MessageEvent<[string, WebAssembly.Module]>} event */
async function start({ data: [address, module] }) {
  try {
    const bindings = await import(address);
    await bindings.default({ module_or_path: module });
  } catch (error) {
    // A rejected promise would not reach the page's error handler.
    reportError(error);
  }
}

addEventListener("message", start, { once: true });
