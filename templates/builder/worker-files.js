// Downloads the worker's files, and opens its archives.

const TAR_BLOCK = 512;
const TAR_LONG_NAME = "L";

// Something went wrong that the player can be told about. `kind` names one of the host's messages.
export class Failure extends Error {
  constructor(kind, cause) {
    super(kind, { cause });
    this.kind = kind;
  }
}

// Resolves to what `download` does. Any error, or a response that is not the file, is a failed download.
export async function downloaded(download) {
  try {
    const result = await download();
    if (result instanceof Response && !result.ok) throw new Error(`${result.url} gave status ${result.status}`);
    return result;
  } catch (cause) {
    throw new Failure("download", cause);
  }
}

// Reports what fraction of the responses has arrived. A failure is left to whatever reads the response itself.
export function watchProgress(responses, totalBytes, onFraction) {
  let receivedBytes = 0;
  let lastPercent = 0;
  async function count(response) {
    const reader = response.clone().body.getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      receivedBytes += chunk.value.length;
      const percent = Math.min(Math.floor((100 * receivedBytes) / totalBytes), 100);
      if (percent > lastPercent) onFraction(percent / 100);
      lastPercent = percent;
    }
  }
  for (const response of responses) response.then(count).catch(() => {});
}

// Resolves to the path and content of each file in a gzipped tar file, as shipgen/bundling/archives.py writes one.
export async function filesIn(download) {
  const response = await download;
  const unzip = () => new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const tar = new Uint8Array(await downloaded(unzip));
  const decoder = new TextDecoder();
  const text = (start, length) => decoder.decode(tar.subarray(start, start + length)).split("\0", 1)[0];
  const files = [];
  let longName = "";
  for (let header = 0; tar[header]; ) {
    const size = parseInt(text(header + 124, 12), 8);
    const start = header + TAR_BLOCK;
    if (text(header + 156, 1) === TAR_LONG_NAME) {
      longName = text(start, size);
    } else {
      files.push({ path: longName || text(header, 100), content: tar.subarray(start, start + size) });
      longName = "";
    }
    header = start + Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
  return files;
}
