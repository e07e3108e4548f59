// Moves between the start screen and the bench, in step with the browser's Back button, a reload and a ship's link.

import { closeDialogs } from "./dialogs.js";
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
    // On a phone a dialog fills the screen, so Back means the ship that is behind it.
    if (!byId("bench").hidden && document.querySelector("dialog[open]")) {
      closeDialogs();
      return markBench();
    }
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
  closeDialogs();
  tell("");
  await openLink(bench, fragment);
}

function markBench() {
  if (history.state !== ON_BENCH) history.pushState(ON_BENCH, "", bareAddress());
}

function showBench() {
  closeDialogs();
  markBench();
  byId("start").hidden = true;
  byId("bench").hidden = false;
  scrollTo(0, 0);
  byId("ship-name").focus();
}

async function showStart(bench) {
  tell("");
  closeDialogs();
  byId("bench").hidden = true;
  byId("start").hidden = false;
  scrollTo(0, 0);
  byId("start-title").focus();
  await drawStartScreen(bench);
}
