// The top of the bench: the ship's name, its file, and the buttons that hand it in.

import { withEnding } from "./bench.js";
import { byId, setText } from "./dom.js";
import { save } from "./saving.js";
import { openSendLink, openSubmit } from "./submit.js";
import { onPress } from "./turns.js";

export function setUpHeader(bench) {
  byId("folder").textContent = bench.start.buildsFolder;
  byId("file").addEventListener("input", () => bench.nameFile(byId("file").value));
  bench.on("state", () => drawHeader(bench));

  const submit = () => share(bench, openSubmit);
  const sendLink = () => share(bench, openSendLink);
  // The first is the main way to hand a ship in, and is repeated at the end of the form.
  let ways = [["send-link", sendLink]];
  if (bench.host.hasFolder) ways = [["save", () => save(bench)]];
  else if (bench.start.repository) ways.unshift(["submit", submit]);
  for (const [id, handIn] of ways) onPress(byId(id), handIn).hidden = false;
  const [mainId, mainWay] = ways[0];
  byId(mainId).classList.add("primary");
  onPress(byId("finish-button"), mainWay).textContent = byId(mainId).textContent;
}

function drawHeader(bench) {
  const name = bench.ship.name || "Unnamed ship";
  setText(byId("ship-name"), name);
  document.title = `${name} · Ship builder`;
  if (byId("file").value !== bench.ship.file) byId("file").value = bench.ship.file;
  setText(byId("saved"), keepingInWords(bench));
}

function keepingInWords(bench) {
  if (bench.host.hasFolder) return bench.isSaved ? "Saved" : "Not saved";
  return bench.drafts.areKept ? "Draft kept" : "Draft not kept";
}

async function share(bench, openDialog) {
  await bench.catchUp();
  const { text, file, refit } = bench.ship;
  const ship = { text, file: withEnding(file.trim() || bench.view.fileName) };
  if (refit) ship.refit = refit;
  await openDialog({ ship, view: bench.view, start: bench.start, ask: (action, fields) => bench.ask(action, fields), nameFile: (name) => bench.nameFile(name) });
}
