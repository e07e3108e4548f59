// The host in a published site, where this file is host.js. Each action is answered by shipgen's Python, in a worker.

// The build adds this to the URL of each of the page's files.
const PAGE_VERSION = new URL(import.meta.url).searchParams.get("v");
const MESSAGES = {
  download: "The builder could not be downloaded. Check your connection, then reload the page.",
  solver: "The designer and the fixer could not be downloaded. Check your connection, then try again.",
  browser: "This browser cannot run the builder. Open this page in an up-to-date Chrome, Edge, Firefox or Safari.",
  updated: "This site has been updated since the page was loaded. Reload the page.",
  start: "The builder could not start. Close some other tabs, then reload the page. If that fails, try another browser.",
  crash: "The builder stopped while working on that. Your ship is still on this page, so try again.",
};

// The page loads this file ahead of its others, so that Python starts while they are still on their way.
let progress = [0, "Downloading the builder…"];
let showProgress = () => {};
const canRun = Boolean(globalThis.Worker && globalThis.WebAssembly && globalThis.DecompressionStream);
let python = canRun ? startPython() : null;

export async function connect(onProgress) {
  if (!canRun) throw new Error(MESSAGES.browser);
  showProgress = onProgress;
  showProgress(...progress);
  await python.ready;
  showProgress = () => {};
  return { ask, hasFolder: false };
}

async function ask(action, fields = {}) {
  // The ship's text is the only state, so a new worker can take over from one that has crashed.
  if (python.hasStopped) python = startPython();
  const asked = python;
  await asked.ready;
  return asked.send({ action, fields });
}

function startPython() {
  const worker = newWorker();
  const waiting = new Map();
  let lastId = 0;
  const python = { hasStopped: false, send };

  function send(request) {
    if (python.hasStopped) return Promise.reject(unreachable(MESSAGES.crash));
    const id = ++lastId;
    worker.postMessage({ id, ...request });
    return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
  }

  function stop(message) {
    python.hasStopped = true;
    worker.terminate();
    for (const { reject } of waiting.values()) reject(unreachable(message));
    waiting.clear();
  }

  worker.onmessage = ({ data }) => {
    if (data.progress) {
      progress = data.progress;
      return showProgress(...progress);
    }
    if (data.isFatal) return stop(MESSAGES[data.failure]);
    const { resolve, reject } = waiting.get(data.id);
    waiting.delete(data.id);
    const answer = data.failure ? { error: MESSAGES[data.failure] } : JSON.parse(data.json);
    if (answer.error) reject(new Error(answer.error));
    else resolve(answer);
  };
  // An error that has no message means that the worker's script did not arrive.
  worker.onerror = (event) => stop(event.message ? MESSAGES.crash : MESSAGES.download);

  python.ready = send({ manifestUrl: new URL("manifest.json", import.meta.url).href, pageVersion: PAGE_VERSION });
  // It may fail before anything is waiting for it.
  python.ready.catch(() => {});
  return python;
}

// The page keeps a change that failed in this way, and offers to try it again.
function unreachable(message) {
  return Object.assign(new Error(message), { isUnreachable: true });
}

// A worker is bound by the page's content security policy only if it starts from a blob.
function newWorker() {
  const script = `import ${JSON.stringify(new URL("./worker.js", import.meta.url).href)};`;
  return new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), { type: "module" });
}
