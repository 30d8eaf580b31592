// Runs the engine's wasm module. The page first sends the address of its bindings, with the module
// or its address, and is answered with the compiled module. Every later message is a job.

/** @param {string} address */
async function compile(address) {
  /** @param {RequestCache} cache */
  const attempt = async (cache) => WebAssembly.compile(await (await fetch(address, { cache })).arrayBuffer());
  // The browser may have cached a refusal, or half a file.
  return attempt("default").catch(() => attempt("reload"));
}

/** @param {MessageEvent<[string, WebAssembly.Module | string]>} event */
async function start({ data: [bindings, source] }) {
  const [engine, module] = await Promise.all([import(bindings), typeof source === "string" ? compile(source) : source]);
  await engine.default({ module_or_path: module });
  addEventListener("message", ({ data: job }) => postMessage(engine.answer(job)));
  postMessage(module);
}

// A rejected promise would not reach the page's error handler.
addEventListener("message", (event) => start(event).catch(reportError), { once: true });
