// The buttons and keys for undo and redo.

import { byId } from "./dom.js";

export function setUpUndo(bench) {
  byId("undo").onclick = () => bench.undo();
  byId("redo").onclick = () => bench.redo();
  // A button that is really disabled would drop the focus at the last step.
  bench.on("state", () => {
    byId("undo").setAttribute("aria-disabled", !bench.history.canUndo && !bench.refusals.size);
    byId("redo").setAttribute("aria-disabled", !bench.history.canRedo);
  });
  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
    // The file's name and the fields of a dialog are not part of the build, so they keep the browser's own undo.
    if (byId("bench").hidden || event.target.closest("dialog, #file")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) bench.redo();
    else bench.undo();
  });
}
