// Moves between the start screen and the bench, in step with the browser's Back button, a reload and a ship's link.

import { byId } from "./dom.js";
import { tell } from "./notices.js";
import { openDraft, openLink } from "./opening.js";
import { drawStartScreen } from "./start-screen.js";
import { inTurn } from "./turns.js";

const ON_BENCH = "bench";
const bareAddress = () => location.pathname + location.search;

export async function setUpScreens(bench) {
  bench.on("open", showBench);
  bench.on("return", showBench);
  byId("to-start").onclick = () => {
    history.pushState(null, "");
    inTurn(() => showStart(bench));
  };
  addEventListener("popstate", () => {
    if (location.hash) return;
    inTurn(() => (history.state === ON_BENCH && bench.ship ? showBench() : showStart(bench)));
  });
  addEventListener("hashchange", () => location.hash && inTurn(() => followLink(bench)));

  const reloaded = history.state === ON_BENCH ? bench.drafts.lastOfThisTab() : null;
  const arrival = location.href;
  try {
    if (location.hash) await followLink(bench);
    else if (reloaded) await openDraft(bench, reloaded);
  } catch (error) {
    // The link comes back, so that a reload tries it again.
    if (byId("bench").hidden) history.replaceState(null, "", arrival);
    tell(error.message);
  }
  if (byId("bench").hidden) await drawStartScreen(bench);
}

async function followLink(bench) {
  const fragment = location.hash;
  // The fragment goes, so that a reload brings back the player's edits and not the link's ship.
  history.replaceState(byId("bench").hidden ? null : ON_BENCH, "", bareAddress());
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  await openLink(bench, fragment);
}

function showBench() {
  if (history.state !== ON_BENCH) history.pushState(ON_BENCH, "", bareAddress());
  byId("start").hidden = true;
  byId("bench").hidden = false;
  scrollTo(0, 0);
  byId("ship-name").focus();
}

async function showStart(bench) {
  tell("");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  byId("bench").hidden = true;
  byId("start").hidden = false;
  scrollTo(0, 0);
  byId("start-title").focus();
  await drawStartScreen(bench);
}
