// The sheet beside the form. It is asked for after the verdict, and only while it can be seen.

import { byId, sentence, setText } from "./dom.js";
import { goToControl } from "./form.js";
import { isSheetInView } from "./panes.js";
import { coalesced, whileBusy } from "./turns.js";

const MARGIN_PX = 18;
const ZOOM = 1.5;
const LARGEST_SCALE = 1.4;
const paper = byId("paper");
const frame = byId("preview");
// The view whose sheet is in the frame.
let shownView = null;

export function setUpPreview(bench) {
  let isAsking = false;
  async function askUntilCurrent() {
    if (isAsking) return;
    isAsking = true;
    while (shownView !== bench.view && isSheetInView() && !bench.isUnchecked) {
      const { view } = bench;
      const sheet = await bench.ask("sheet", { text: view.text }).catch((error) => ({ reason: error.message }));
      await frameLoaded();
      if (view !== bench.view || bench.isUnchecked) continue;
      drawSheet(sheet);
      shownView = view;
    }
    isAsking = false;
  }
  // It waits behind the changes that are queued, and then lets later ones pass.
  const refresh = coalesced(() => void whileBusy(askUntilCurrent));

  bench.on("open", () => drawSheet({ reason: "Drawing the sheet…" }));
  bench.on("view", () => {
    frame.classList.add("outdated");
    if (bench.isUnchecked) drawSheet({ reason: "There is no sheet until the ship has been checked." });
    else refresh();
  });
  byId("bench").addEventListener("pane", () => bench.view && refresh());
  byId("zoom").onclick = () => {
    byId("zoom").setAttribute("aria-pressed", !isZoomed());
    fitSheet();
  };
  new ResizeObserver(fitSheet).observe(paper);
}

const isZoomed = () => byId("zoom").getAttribute("aria-pressed") === "true";

async function frameLoaded() {
  if (frame.contentDocument?.getElementById("sheet") && frame.contentDocument.body) return;
  await new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
}

function drawSheet({ html, css, reason, fontsVersion }) {
  const sheet = frame.contentDocument;
  paper.hidden = !html;
  frame.classList.remove("outdated");
  byId("no-sheet").hidden = Boolean(html);
  byId("sheet-hint").textContent = "";
  if (!html) {
    byId("no-sheet").textContent = sentence(reason);
    sheet?.body?.replaceChildren();
    return;
  }
  if (fontsVersion) useFonts(sheet.getElementById("fonts"), fontsVersion);
  setText(sheet.getElementById("sheet"), css);
  updateChildren(sheet.body, new DOMParser().parseFromString(html, "text/html").body);
  // A listener from this page works in the frame, though the frame may run no script of its own.
  sheet.addEventListener("click", goToClickedPlace);
  if (sheet.querySelector("[data-control]")) byId("sheet-hint").textContent = "Pick a mount or bay to change it.";
  fitSheet();
}

// Replaces only what differs, because laying out the whole of a large sheet again is slow.
function updateChildren(shown, wanted) {
  const [oldChildren, newChildren] = [[...shown.childNodes], [...wanted.childNodes]];
  newChildren.forEach((child, index) => {
    const old = oldChildren[index];
    if (!old) shown.append(child);
    else if (!old.cloneNode(false).isEqualNode(child.cloneNode(false))) old.replaceWith(child);
    else if (!old.isEqualNode(child)) updateChildren(old, child);
  });
  for (const old of oldChildren.slice(newChildren.length)) old.remove();
}

function useFonts(link, version) {
  const url = `../assets/fonts.css?v=${version}`;
  if (link.getAttribute("href") !== url) link.setAttribute("href", url);
}

function goToClickedPlace(event) {
  const place = event.target.closest("[data-control]");
  if (place) goToControl(place.dataset.control);
}

function fitSheet() {
  const page = frame.contentDocument?.querySelector(".page");
  if (!page?.offsetWidth) return;
  const fitting = Math.min(paper.clientWidth / (page.offsetWidth + 2 * MARGIN_PX), LARGEST_SCALE);
  paper.style.setProperty("--scale", isZoomed() ? Math.max(1, fitting * ZOOM) : fitting);
}
