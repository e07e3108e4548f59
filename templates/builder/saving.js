// Saves the ship in the builds folder, under `shipgen serve`. It never replaces one ship with another unasked.

import { withEnding } from "./bench.js";
import { askQuestion } from "./dialogs.js";
import { tellDone } from "./notices.js";

export async function save(bench) {
  const file = await chooseFile(bench);
  if (file === null) return;
  const { ship } = bench;
  const { text, name } = ship;
  const openedVersion = file === ship.saved?.file ? ship.saved.version : "";
  const { version } = await bench.ask("save", { file, text, version: openedVersion });
  Object.assign(ship, { saved: { file, version, text, name }, isRedesigned: false, refit: null, startingText: null });
  bench.nameFile(file);
  tellDone(`Saved as ${bench.start.buildsFolder}/${file}`);
}

// Returns the file to write, or null if the player thinks better of it.
async function chooseFile(bench) {
  const { ship, view } = bench;
  const file = withEnding(ship.file.trim() || view.fileName);
  const { files } = await bench.ask("files");
  if (!files.includes(file)) return file;
  const folder = file.slice(0, file.lastIndexOf("/") + 1);

  if (file !== ship.saved?.file) {
    const copy = freeName(file, files);
    const question = `${file} holds another ship. To change that one, open it from the list of ships.`;
    return (await askQuestion("That file is taken", question, [`Save as ${copy}`])) ? copy : null;
  }
  const isRenamed = Boolean(ship.saved.name) && ship.name !== ship.saved.name;
  if (!isRenamed && !ship.isRedesigned) return file;
  const copy = freeName(folder + view.fileName.split("/").pop(), files);
  const [keepBoth, replace] = [`Save as ${copy}`, `Replace ${file}`];
  const question = `${file} holds ${ship.saved.name}, and this ship has ${isRenamed ? "another name" : "a new design"}.`;
  const answer = await askQuestion("Is this a new ship?", question, [keepBoth, replace]);
  if (answer === null) return null;
  return answer === keepBoth ? copy : file;
}

function freeName(file, files) {
  const stemOf = (name) => name.replace(/\.ya?ml$/i, "");
  const taken = new Set(files.map((name) => stemOf(name).toLowerCase()));
  let stem = stemOf(file);
  for (let number = 2; taken.has(stem.toLowerCase()); number += 1) stem = `${stemOf(file)}-${number}`;
  return `${stem}.yaml`;
}
