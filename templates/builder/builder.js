import { connect } from "./host.js";
import { byId, capitalised, drawForm, drawGauges, drawSheet, element, faultItem, fitSheet, setOptions } from "./dom.js";

const yaml = byId("yaml");
const file = byId("file");
let games = [];
let view = null;
// The file as it is on disk. A new ship has no name and no version.
let disk = { name: null, version: null, text: "" };
let wantsForm = true;
let nameIsOurs = true;
let givenName = null;
let undoable = [];
// A field of the form that shows a value which the build has not taken.
let refused = null;

const isUnsaved = () => view !== null && (yaml.value !== disk.text || refused !== null);
const mayLeave = () => !isUnsaved() || confirm("This ship has changes that are not saved. Leave them behind?");
const tell = (message) => (byId("notice").textContent = message.replace(/^[a-z]+ /, capitalised));

const host = await connect(() => {});
const ask = (action, fields = {}) => host.ask(action, { file: file.value, text: yaml.value, ...fields });

// Each step starts from the text that the last one left, so they wait their turn.
let queue = Promise.resolve();
let waiting = 0;
function inTurn(step) {
  waiting += 1;
  document.body.ariaBusy = true;
  tell("");
  queue = queue
    .then(step)
    .catch((error) => tell(error.message))
    .then(() => (document.body.ariaBusy = --waiting > 0));
}

function on(id, kind, step) {
  byId(id).addEventListener(kind, (event) => {
    if (kind === "submit") event.preventDefault();
    inTurn(() => step(event));
  });
}

function show(answer) {
  view = answer;
  refused = null;
  byId("bench").hidden = false;
  byId("standing").textContent = view.standing;
  byId("standing").className = view.legal ? "" : "illegal";
  byId("find-fixes").hidden = view.legal || !view.sections.length;
  byId("fixes").replaceChildren();
  byId("undo").disabled = !undoable.length;
  if (view.campaignErrors.length) tell(`The campaign file has errors: ${view.campaignErrors.join("; ")}`);
  const words = (view.name ?? "").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["ship"];
  if (nameIsOurs) file.value = `${words.join("-").slice(0, 60)}.yaml`;
  setOptions(byId("role"), view.roles.map((role) => [role, capitalised(role)]));
  drawGauges(view.gauges);
  drawForm(view.sections);
  drawSheet(view.sheet);
  showPane();
  showSaved();
}

function showPane(form = wantsForm) {
  wantsForm = form;
  form &&= view.sections.length > 0;
  byId("form-pane").hidden = !form;
  yaml.hidden = form;
  byId("show-form").ariaPressed = form;
  byId("show-yaml").ariaPressed = !form;
  byId("show-form").hidden = !view.roles.length;
  byId("show-form").disabled = !view.sections.length;
  const faults = view.faults.filter((fault) => !form || !fault.placed);
  const lineLink = (fault) => element("button", { className: "link", onclick: () => goTo(fault.line) }, `Line ${fault.line}`);
  byId("faults").replaceChildren(...faults.map((fault) => faultItem(fault, lineLink(fault))));
}

function showSaved() {
  byId("saved").textContent = isUnsaved() || file.value !== disk.name ? "Not saved" : "Saved";
}

function goTo(line) {
  showPane(false);
  const lines = yaml.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  yaml.focus();
  yaml.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  yaml.scrollTop = (yaml.scrollHeight * (line - 4)) / lines.length;
}

function adopt(answer) {
  undoable.push(yaml.value);
  yaml.value = answer.text;
  show(answer);
}

function begin(answer, name) {
  yaml.value = answer.text;
  disk = { name, version: answer.version ?? null, text: yaml.value };
  nameIsOurs = name === null;
  givenName = nameIsOurs ? answer.name : null;
  file.value = name ?? "";
  undoable = [];
  wantsForm = true;
  show(answer);
}

async function listFiles() {
  const start = await ask("start");
  games = start.games;
  byId("campaign").textContent = start.campaign;
  byId("folder").textContent = start.folder;
  setOptions(byId("files"), [["", start.files.length ? "Choose…" : "None yet"], ...start.files.map((name) => [name, name])]);
  setOptions(byId("game"), games.map((game) => [game.id, game.title]));
  listHulls();
}

function listHulls() {
  const { hulls } = games.find((game) => game.id === byId("game").value);
  setOptions(byId("hull"), hulls.map((hull) => [hull, hull]));
  byId("hull-label").hidden = !hulls.length;
}

function download(blob, suffix) {
  const name = file.value.split("/").pop().replace(/\.ya?ml$/i, "") + suffix;
  element("a", { href: URL.createObjectURL(blob), download: name }).click();
}

async function start() {
  begin(await ask("new", { system: byId("game").value, chassis: byId("hull").value, file: "" }), null);
}

on("game", "change", listHulls);
on("opener", "submit", () => mayLeave() && start());
on("files", "change", async () => {
  const name = byId("files").value;
  byId("files").value = "";
  if (name && mayLeave()) begin(await ask("open", { file: name }), name);
});

byId("form").addEventListener("change", ({ target }) => {
  const change = { control: target.dataset.control, value: target.value };
  inTurn(async () => {
    const answer = await ask("view", change);
    if (answer.sections.length) return adopt(answer);
    // The value cannot be read, so it is not taken, and the form stays.
    refused = target;
    target.ariaInvalid = true;
    byId(`${target.id}-faults`).replaceChildren(faultItem(answer.unreadable[0]));
    showSaved();
  });
});

let typed = false;
yaml.addEventListener("input", () => {
  wantsForm = false;
  undoable = [];
  showSaved();
  if (typed) return;
  typed = true;
  inTurn(async () => {
    typed = false;
    show(await ask("view"));
  });
});
on("show-form", "click", () => showPane(true));
on("show-yaml", "click", () => showPane(false));

on("designer", "submit", async ({ submitter }) => {
  const seed = submitter?.value === "another" ? String(Math.floor(Math.random() * 1e6)) : "";
  // A ship that the player has not named becomes a new one, with a file of its own.
  const rename = seed && view.name === givenName ? "yes" : "";
  const answer = await ask("design", { role: byId("role").value, seed, rename });
  if (rename) [givenName, nameIsOurs] = [answer.name, true];
  adopt(answer);
  tell(answer.remarks.join("; "));
});
on("undo", "click", async () => {
  yaml.value = undoable.pop() ?? yaml.value;
  show(await ask("view"));
});
on("find-fixes", "click", async () => {
  const { fixes, message } = await ask("fixes");
  const items = fixes.map((fix) => {
    const take = () => inTurn(async () => adopt(await ask("view", { text: fix.text })));
    const effects = fix.effects.map((effect) => element("span", {}, capitalised(effect)));
    const words = element("div", {}, element("b", {}, fix.steps), element("small", {}, ...effects));
    return element("li", {}, words, element("button", { className: "button", onclick: take }, "Take this fix"));
  });
  byId("fixes").replaceChildren(...(message ? [element("li", {}, message)] : items));
  byId("fixes").scrollIntoView({ block: "nearest" });
  byId("fixes").querySelector("button")?.focus();
});

file.addEventListener("input", () => {
  nameIsOurs = false;
  showSaved();
});
// The campaign's cap can depend on the path.
on("file", "change", async () => show(await ask("view")));
on("saver", "submit", async () => {
  if (refused) {
    showPane(true);
    refused.focus();
    throw new Error("Nothing was saved, because one field cannot be read. Mend it or empty it first.");
  }
  if (!/\.ya?ml$/i.test(file.value)) file.value += ".yaml";
  const [name, text] = [file.value, yaml.value];
  byId("saved").textContent = "Not saved";
  const { version } = await ask("save", { version: name === disk.name ? disk.version : null });
  disk = { name, version, text };
  nameIsOurs = false;
  showSaved();
  await listFiles();
});
on("get-pdf", "click", async () => download(await ask("pdf"), ".pdf"));
on("get-yaml", "click", () => download(new Blob([yaml.value], { type: "application/yaml" }), ".yaml"));

addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());
addEventListener("resize", fitSheet);
byId("preview").addEventListener("load", () => view && drawSheet(view.sheet));
inTurn(async () => {
  await listFiles();
  await start();
});
