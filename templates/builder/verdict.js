// Shows the verdict, the meters, and the lists of faults that lead to their causes.

import { standingOf } from "./bench.js";
import { openDialog } from "./dialogs.js";
import { button, byId, capitalised, element, faultItem, setText } from "./dom.js";
import { goToControl } from "./form.js";
import { goToLine } from "./yaml-editor.js";

export function setUpVerdict(bench) {
  bench.on("view", () => drawVerdict(bench));
  byId("show-faults").onclick = () => listFaults(bench.view.faults);
}

function drawVerdict({ view, isUnchecked }) {
  const { legality, summary } = isUnchecked ? { legality: "not checked", summary: "" } : standingOf(view);
  setText(byId("legality"), capitalised(legality));
  setText(byId("summary"), summary);
  byId("dash").className = view.legal && !isUnchecked ? "legal" : "illegal";
  byId("show-faults").hidden = isUnchecked || !view.faults.length;
  setText(byId("show-faults"), view.legal ? `Advice (${view.faults.length})` : "Why?");
  byId("find-fixes").hidden = isUnchecked || view.legal || !view.canFix;
  byId("gauges").replaceChildren(...view.gauges.map(meter));
  const loose = view.faults.filter((fault) => !fault.control && fault.severity === "error");
  byId("loose-faults").replaceChildren(...loose.map(faultWithLine));
  byId("yaml-faults").replaceChildren(...view.faults.map(faultWithLine));
}

function meter({ label, used, limit, words, strict }) {
  const bar = element("div", { className: "bar" });
  bar.style.setProperty("--full", `${limit ? Math.min((100 * used) / limit, 100) : 0}%`);
  const gauge = element("div", { className: "gauge" }, element("span", {}, label), " ", element("b", {}, words), bar);
  gauge.classList.toggle("over", limit !== null && used > limit);
  gauge.classList.toggle("strict", strict);
  return gauge;
}

function faultWithLine(fault) {
  return faultItem(fault, button(`Line ${fault.line}`, () => goToLine(fault.line), "link"));
}

function listFaults(faults) {
  function goTo(fault) {
    dialog.close();
    if (!goToControl(fault.control)) goToLine(fault.line);
  }
  const items = faults.map((fault) => faultItem(fault, button("Show me", () => goTo(fault), "link")));
  const key = element("p", { className: "soft" }, "An error makes a ship illegal. A warning or a note is only advice.");
  const dialog = openDialog("What the rules say", "", key, element("ul", { className: "faults" }, ...items));
  function findFixes() {
    dialog.close();
    byId("find-fixes").click();
  }
  if (!byId("find-fixes").hidden) key.after(element("p", {}, button("Find a fix", findFixes)));
}
