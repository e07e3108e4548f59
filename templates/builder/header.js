// The top of the bench: the ship's name, its file, and the buttons that hand it in.

import { withEnding } from "./bench.js";
import { askQuestion, closeDialogs } from "./dialogs.js";
import { button, byId, element, setText } from "./dom.js";
import { goToControl } from "./form.js";
import { save } from "./saving.js";
import { openSendLink, openSubmit } from "./submit.js";
import { onPress } from "./turns.js";

export function setUpHeader(bench) {
  byId("folder").textContent = bench.start.buildsFolder;
  byId("file").addEventListener("input", () => bench.nameFile(byId("file").value));
  bench.on("state", () => drawHeader(bench));

  // The first is the main way to hand a ship in, and is repeated at the end of the form.
  let ways = [["send-link", () => share(bench, openSendLink)]];
  if (bench.host.hasFolder) ways = [["save", () => save(bench)]];
  else if (bench.start.repository) ways.unshift(["submit", () => share(bench, openSubmit)]);
  for (const [id, way] of ways) onPress(byId(id), () => handIn(bench, way)).hidden = false;
  const [mainId, mainWay] = ways[0];
  byId(mainId).classList.add("primary");
  onPress(byId("finish-button"), () => handIn(bench, mainWay)).textContent = byId(mainId).textContent;
}

// What is handed in is the text, so the form must first show nothing that the text lacks.
async function handIn(bench, way) {
  await bench.catchUp();
  const [refused] = bench.refusals.keys();
  if (refused) {
    const question = "A value that you entered could not be written into the build.";
    const [goBack, goOn] = ["Show me", "Go on without it"];
    const answer = await askQuestion("One change is missing", question, [goBack, goOn]);
    if (answer === goBack) goToControl(refused);
    if (answer !== goOn) return;
    bench.forgetRefusals();
  }
  await way();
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
  const { file, refit } = bench.ship;
  const text = await textToShare(bench);
  if (text === null) return;
  const ship = { text, file: withEnding(file.trim() || bench.view.fileName) };
  if (refit) ship.refit = refit;
  await openDialog({ ship, view: bench.view, reminders: reminders(bench.ship), start: bench.start, ask: (action, fields) => bench.ask(action, fields), nameFile: (name) => bench.nameFile(name) });
}

// Returns the ship's text, with its GM notes only if the player says so, or null if the player thinks better of it.
async function textToShare(bench) {
  if (!bench.view.hasGmNotes) return bench.ship.text;
  const question = "Anyone who sees the link or the pull request could read them. Your draft keeps them either way.";
  const [leave, send] = ["Leave them out", "Send them too"];
  const answer = await askQuestion("This ship has GM notes", question, [leave, send]);
  if (answer === leave) return (await bench.ask("without_gm_notes")).text;
  return answer === send ? bench.ship.text : null;
}

// Returns a note for each thing that the player has probably forgotten. None of them stops the ship from being sent.
function reminders({ name, starterName, text, refit }) {
  const caution = (...content) => element("p", { className: "note caution" }, ...content);
  function goToName() {
    closeDialogs();
    goToControl("name");
  }
  if (name === starterName) return [caution(`Your ship is still called ${name}. `, button("Name it", goToName, "link"))];
  if (text === refit?.published) return [caution("You have not changed this ship yet.")];
  return [];
}
