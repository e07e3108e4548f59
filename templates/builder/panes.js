// Which of the form, the sheet and the YAML is in front. A wide screen always shows the sheet beside the other two.

import { byId } from "./dom.js";

const wideScreen = matchMedia("(min-width: 60rem)");
const tabs = byId("tabs").querySelectorAll("[data-pane]");
const scrollByPane = new Map();

export const isSheetInView = () => wideScreen.matches || byId("bench").dataset.pane === "sheet";

export function showPane(pane) {
  const previous = byId("bench").dataset.pane;
  if (pane === previous) return;
  scrollByPane.set(previous, scrollY);
  byId("bench").dataset.pane = pane;
  for (const tab of tabs) tab.setAttribute("aria-pressed", tab.dataset.pane === pane);
  scrollTo(0, scrollByPane.get(pane) ?? 0);
  byId("bench").dispatchEvent(new Event("pane"));
}

export function setUpPanes(bench) {
  for (const tab of tabs) tab.onclick = () => showPane(tab.dataset.pane);
  byId("see-sheet").onclick = () => showPane("sheet");
  wideScreen.addEventListener("change", () => {
    if (byId("bench").dataset.pane === "sheet") showPane("form");
    byId("bench").dispatchEvent(new Event("pane"));
  });
  bench.on("open", () => {
    showPane("form");
    scrollByPane.clear();
  });
}
