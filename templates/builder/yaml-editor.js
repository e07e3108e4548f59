// The box in which the build's text is typed.

import { byId } from "./dom.js";
import { showPane } from "./panes.js";

const LINES_ABOVE = 3;
const box = byId("yaml");

export function setUpYamlEditor(bench) {
  box.addEventListener("input", () => bench.typeText(box.value));
  bench.on("state", () => showText(bench.ship.text));
}

function showText(text) {
  // A text box knows only one kind of line end. Saving puts the file's own back.
  const shown = text.replace(/\r\n?/g, "\n");
  const old = box.value;
  if (shown === old) return;
  // The caret goes to the end of what changed, as it does after an editor's own undo.
  let sameAtEnd = 0;
  while (sameAtEnd < shown.length && shown.at(-1 - sameAtEnd) === old.at(-1 - sameAtEnd)) sameAtEnd += 1;
  box.value = shown;
  if (document.activeElement === box) box.setSelectionRange(shown.length - sameAtEnd, shown.length - sameAtEnd);
}

export function goToLine(line) {
  showPane("yaml");
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  box.scrollTop = (box.scrollHeight * (line - 1 - LINES_ABOVE)) / lines.length;
}
