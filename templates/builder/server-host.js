// The host under `shipgen serve`, which hands this file out as host.js. Each action is a request to that server.

const STOPPED = "The builder's server does not answer. Run `shipgen serve` again; your work is still on this page.";

export async function connect(onProgress) {
  onProgress(1, "Ready");
  return { ask, hasFolder: true };
}

// Resolves to the action's JSON, or to a Blob if the answer is a PDF.
async function ask(action, fields = {}) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(fields) };
  let response;
  try {
    response = await fetch(`api/${action}`, request);
  } catch {
    throw Object.assign(new Error(STOPPED), { isUnreachable: true });
  }
  if (!response.ok) throw new Error((await response.json()).error);
  return response.headers.get("Content-Type") === "application/pdf" ? response.blob() : response.json();
}
