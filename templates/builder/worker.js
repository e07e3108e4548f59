// Runs shipgen/builder/worker.py under Pyodide. The first message starts it, and each later one is an action.

import { Failure, downloaded, filesIn, watchProgress } from "./worker-files.js";
import { loadSolver } from "./worker-solver.js";

const MODULES_FOLDER = "/python";
const CAMPAIGN_FOLDER = "/campaign";
const SHARE_OF_DOWNLOADS = 0.8;
// How long the page must have asked for nothing, before the worker prepares for what it may ask next.
const IDLE_MS = 30;
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);

let manifest, urlOf, session, idleTimer, solverLoading;

onmessage = async ({ data: { id, ...request } }) => {
  clearTimeout(idleTimer);
  try {
    postMessage({ id, json: request.manifestUrl ? await start(request) : await answer(request) });
    clearTimeout(idleTimer);
    idleTimer = setTimeout(warmUp, IDLE_MS);
  } catch (error) {
    console.error(error);
    const unexpected = session ? "crash" : "start";
    const failure = error instanceof Failure ? error.kind : unexpected;
    postMessage({ id, failure, isFatal: failure !== "solver" });
  }
};

async function start({ manifestUrl, pageVersion }) {
  // All else is named after its content. This alone says what is current, so no cache may answer for it.
  manifest = await downloaded(async () => (await fetch(manifestUrl, { cache: "no-store" })).json());
  if (manifest.page !== pageVersion) throw new Failure("updated");
  urlOf = (name) => new URL(manifest.files[name].path, manifestUrl).href;

  const names = ["pyodide.asm.wasm", "python.tgz", "shipgen.tgz", "campaign.tgz"];
  const responses = names.map((name) => downloaded(() => fetch(urlOf(name))));
  const totalBytes = names.reduce((sum, name) => sum + manifest.files[name].size, 0);
  watchProgress(responses, totalBytes, (fraction) => {
    report(fraction * SHARE_OF_DOWNLOADS, fraction < 1 ? "Downloading the builder…" : "Starting the builder…");
  });
  const [wasm, ...archives] = responses;
  const pyodide = await startPyodide(compiled(wasm), Promise.all(archives.map(filesIn)));

  report(0.9, "Reading the rules…");
  session = pyodide.pyimport("shipgen.builder.worker").Session(CAMPAIGN_FOLDER);
  return "{}";
}

function report(fraction, words) {
  postMessage({ progress: [fraction, words] });
}

async function compiled(download) {
  let response = await download;
  // The browser keeps the compiled code for a later visit only if it is given the response as it came.
  if (response.headers.get("Content-Type") !== "application/wasm") {
    response = new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
  }
  const copy = response.clone();
  try {
    return await WebAssembly.compileStreaming(response);
  } catch (cause) {
    const { byteLength } = await downloaded(() => copy.arrayBuffer());
    throw new Failure(byteLength === manifest.files["pyodide.asm.wasm"].size ? "browser" : "download", cause);
  }
}

// Left to itself, Pyodide would fetch its files late, show no progress, and wait for ever if its wasm failed. So while
// it starts, it is handed the wasm that is already on its way, and an empty zip in the place of its standard library.
async function startPyodide(wasm, archives) {
  const scripts = downloaded(() => Promise.all([import(urlOf("pyodide.js")), import(urlOf("pyodide.asm.js"))]));
  const [[{ loadPyodide }, { default: createPyodideModule }], module, [python, shipgen, campaign]] =
    await Promise.all([scripts, wasm, archives]);
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async () => new Response(EMPTY_ZIP);
      WebAssembly.instantiateStreaming = (_, imports) =>
        WebAssembly.instantiate(module, imports).then((instance) => ({ module, instance }), reject);
      loadPyodide({
        indexURL: new URL(".", urlOf("pyodide.js")).href,
        lockFileContents: { info: manifest.pyodide, packages: {} },
        createPyodideModule,
        env: { PYTHONPATH: MODULES_FOLDER },
        fsInit(fileSystem) {
          write(fileSystem, MODULES_FOLDER, [...python, ...shipgen]);
          write(fileSystem, CAMPAIGN_FOLDER, campaign);
        },
      }).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

function write(fileSystem, root, files) {
  const folders = new Set(files.map(({ path }) => path.slice(0, path.lastIndexOf("/") + 1)));
  for (const folder of ["", ...folders]) fileSystem.mkdirTree(`${root}/${folder}`);
  for (const { path, content } of files) fileSystem.writeFile(`${root}/${path}`, content, { canOwn: true });
}

async function answer({ action, fields }) {
  const request = JSON.stringify(fields);
  const json = session.answer(action, request);
  if (json !== undefined) return json;
  // Python cannot wait for a download. An action changes nothing, so it is simply asked again.
  solverLoading ??= loadSolver(urlOf("highs.js"), urlOf("highs.wasm")).then((solve) => session.use_solver(solve));
  try {
    await solverLoading;
  } catch (cause) {
    solverLoading = undefined;
    throw new Failure("solver", cause);
  }
  return session.answer(action, request);
}

// Each step is short, so that an action never waits long behind one.
function warmUp() {
  if (session.warm_up()) idleTimer = setTimeout(warmUp);
}
