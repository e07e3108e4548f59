// The dialogs by which a ship gets from the page to the GM: as a pull request on GitHub, or as a link or a file.

import { openDialog } from "./dialogs.js";
import { button, element, sentence, withCode } from "./dom.js";
import { linkFor } from "./link.js";

const MOST_FAULTS_SHOWN = 3;
// A message in Discord holds no more than this.
const LONGEST_LINK_FOR_CHAT = 2000;
const TYPING_PAUSE_MS = 250;

const styles = element("link", { rel: "stylesheet", href: new URL("submit.css", import.meta.url).href });
const stylesSettled = new Promise((resolve) => (styles.onload = styles.onerror = resolve));
document.head.append(styles);

/**
 * Opens the dialog that leads to a pull request or, if the campaign has no repository, the one with the link.
 * `nameFile` is told if the player gives the file another name there. `reminders` are notes to show first.
 */
export async function openSubmit({ ship, view, reminders = [], start, ask, nameFile }) {
  if (!start.repository) return openSendLink({ ship, view, reminders });
  const [taken] = await Promise.all([catalogIds(), stylesSettled]);
  const file = element("input", { type: "text", value: ship.file, autocomplete: "off", autocapitalize: "none", spellcheck: false });
  const folder = element("select", { onchange: moveToFolder });
  const folderLabel = element("label", { hidden: true }, "Folder", folder);
  const steps = element("div");
  const verdict = element("div", { role: "status" });
  const place = element("div", { className: "place" }, folderLabel, element("label", {}, "File name", file));
  const otherWay = element("p", { className: "other-way" }, "No GitHub account? ", button("Send the GM a link", sendLink, "link"));
  let latest = 0;
  let pause;

  function sendLink() {
    dialog.close();
    openSendLink({ ship: { ...ship, file: file.value }, view, reminders });
  }

  function moveToFolder() {
    const name = file.value.split("/").at(-1);
    rename(folder.value ? `${folder.value}/${name}` : name);
  }

  function rename(name) {
    file.value = name;
    return refresh();
  }

  // The file's name decides which of the campaign's caps and waivers apply, so each name gets its own verdict.
  async function refresh() {
    const turn = ++latest;
    try {
      const fields = { file: file.value, text: ship.text, folder: start.buildsFolder, taken, refitOf: ship.refit?.path ?? "" };
      const plan = await ask("submission", fields);
      const judged = plan.problem ? view : await ask("view", { file: plan.file, text: ship.text });
      if (turn !== latest) return;
      view = judged;
      draw(plan);
    } catch (error) {
      if (turn === latest) verdict.replaceChildren(note("problem", error.message));
    }
  }

  function draw(plan) {
    drawFolders(folder, plan, start.buildsFolder);
    folderLabel.hidden = plan.folders.length === 0 || plan.isRefit;
    file.ariaInvalid = Boolean(plan.problem);
    steps.inert = false;
    if (plan.problem) {
      const useBetter = button(`Call it ${plan.betterFile}`, () => rename(plan.betterFile).then(() => file.focus()));
      verdict.replaceChildren(note("problem", plan.problem), useBetter);
      return steps.replaceChildren();
    }
    verdict.replaceChildren(destination(plan, ship), ...illegalWarning(view));
    steps.replaceChildren(plan.isRefit ? refitSteps(plan, ship, ask) : newFileSteps(plan, ship, view));
  }

  file.oninput = () => {
    // The link still holds the last name.
    steps.inert = true;
    latest += 1;
    clearTimeout(pause);
    pause = setTimeout(refresh, TYPING_PAUSE_MS);
  };
  await refresh();
  const dialog = openDialog("Submit to the GM", "share", ...reminders, place, verdict, steps, otherWay);
  dialog.addEventListener("close", () => {
    clearTimeout(pause);
    if (file.value !== ship.file) nameFile(file.value);
  });
}

/** Opens the dialog that hands over a ship as a link or as a file. */
export async function openSendLink({ ship, view, reminders = [] }) {
  const content = [...reminders, ...illegalWarning(view)];
  const buttons = element("div", { className: "toolbar" });
  try {
    const link = await linkFor(ship);
    const copier = copying(link, "The link");
    buttons.append(button("Copy the link", copier.copy, "button primary"));
    // Closing the phone's share sheet rejects, and is no fault.
    if (navigator.share) buttons.append(button("Share", () => navigator.share({ url: link }).catch(() => {})));
    content.push(element("p", {}, "The link holds the whole ship. Send it to your GM, who can open it and save it."), buttons, copier.result);
    if (link.length > LONGEST_LINK_FOR_CHAT) {
      content.push(note("caution", `The link has ${link.length.toLocaleString("en")} characters, which is too many for some chat apps. Send it by email, or send the file.`));
    }
  } catch (error) {
    content.push(note("problem", error.message), buttons);
  }
  const href = URL.createObjectURL(new Blob([ship.text], { type: "application/yaml" }));
  const name = ship.file.split("/").at(-1) || view.fileName;
  buttons.append(element("a", { className: "button", href, download: /\.ya?ml$/i.test(name) ? name : `${name}.yaml` }, "Download the file"));
  if (ship.refit) content.push(note("soft", "For a refit, the link is better: the file lacks any comments, GM notes and picture that the ship's own file has."));
  await stylesSettled;
  openDialog("Send to the GM", "share", ...content).addEventListener("close", () => URL.revokeObjectURL(href));
}

// The steps

function newFileSteps(plan, ship, view) {
  const words = view.legal ? "Open GitHub" : "Open GitHub anyway";
  if (plan.isFilledIn) {
    return list(step("Open the new file, which is filled in for you.", gitHubLink(plan.url, words, view.legal)), ...stepsOnGitHub());
  }
  const copier = copying(ship.text, "The ship's text");
  const [signIn, ...rest] = stepsOnGitHub();
  return list(
    step("This ship is too long to be filled in for you, so copy it.", button("Copy the ship", copier.copy, "button primary"), copier.result),
    step("Open the new file.", gitHubLink(plan.url, words, false)),
    signIn,
    step("Paste the ship into the large box."),
    ...rest,
  );
}

function refitSteps(plan, ship, ask) {
  const box = element("textarea", { rows: 3, spellcheck: false, autocapitalize: "none", ariaLabel: "The file's text, from GitHub", placeholder: "Paste here" });
  const outcome = element("div", { role: "status" });
  const steps = list(
    step("Open the ship's file. Sign in and press **Fork this repository** if GitHub asks. Then select all the text, and copy it.", gitHubLink(plan.url, "Open the file on GitHub", true)),
    step("Come back, and paste it here. Your changes are made in it, so that it keeps its comments and the GM's notes.", box, outcome),
  );
  const lastSteps = [];
  let latest = 0;
  let pause;

  async function carryOver(turn) {
    try {
      const { published, checksum = "" } = ship.refit;
      const fields = { file: plan.file, text: ship.text, published, checksum, original: box.value, pasted: "yes" };
      const carried = await ask("carry_over", fields);
      if (turn !== latest) return;
      if (!carried.isChanged) throw new Error("this text already has all that your refit has, so there is nothing to submit");
      outcome.replaceChildren(...carriedNotes(carried));
      lastSteps.push(...stepsAfterCarrying(carried));
      steps.append(...lastSteps);
      lastSteps[0].scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (turn === latest) outcome.replaceChildren(note("problem", error.message));
    }
  }

  // A second paste replaces the first, as two files in one box are no ship.
  box.onpaste = () => box.select();
  // A phone's keyboard may paste line by line, with an event for each.
  box.oninput = () => {
    latest += 1;
    clearTimeout(pause);
    for (const item of lastSteps.splice(0)) item.remove();
    outcome.replaceChildren();
    if (box.value.trim()) pause = setTimeout(carryOver, TYPING_PAUSE_MS, latest);
  };
  return steps;
}

function carriedNotes({ changed, kept, mayLose, remarks }) {
  let done = `Your changes to ${new Intl.ListFormat("en-GB").format(changed.map((key) => `\`${key}\``))} are made.`;
  if (kept) done += ` The file keeps ${kept}.`;
  return [note("done", done), ...remarks.map((remark) => note(mayLose ? "problem" : "caution", remark))];
}

function stepsAfterCarrying(carried) {
  const copier = copying(carried.text, "The refitted file");
  const copy = carried.mayLose ? button("Copy it anyway", copier.copy) : button("Copy the refitted file", copier.copy, "button primary");
  return [
    step("Copy the result.", copy, copier.result),
    step("Go back to GitHub's tab. Select all the text again, and paste over it."),
    ...stepsOnGitHub().slice(1),
  ];
}

function stepsOnGitHub() {
  return [
    step("Sign in, or make a free account. If GitHub asks, press **Fork this repository**. If the file is not shown after that, come back and open it again."),
    step("Press **Commit changes**, and then **Propose changes**. If GitHub offers a choice of branch, choose a new one."),
    step("Press **Create pull request**, and again if it asks. The GM is told, and a review of your ship appears there."),
  ];
}

// The pieces

const list = (...steps) => element("ol", {}, ...steps);

/** Returns one step. What stands between double stars is the name of a button on GitHub. */
function step(words, ...controls) {
  const pieces = words.split("**").map((piece, index) => (index % 2 ? element("b", {}, piece) : piece));
  return element("li", {}, element("p", {}, ...pieces), ...controls);
}

function note(kind, message) {
  return element("p", { className: `note ${kind}` }, ...withCode(sentence(message)));
}

function gitHubLink(href, words, isPrimary) {
  return element("a", { className: isPrimary ? "button primary" : "button", href, target: "_blank", rel: "noopener noreferrer" }, words);
}

function destination(plan, ship) {
  const what = plan.isRefit ? "This changes " : `This adds ${ship.refit ? "a new ship, " : ""}`;
  const parts = [what, element("code", {}, plan.path), plan.isRefit ? " in " : " to ", element("b", {}, plan.repository), "."];
  if (plan.isRefit) parts.push(" For a new ship, give it another file name.");
  return element("p", { className: "soft" }, ...parts);
}

function drawFolders(select, plan, buildsFolder) {
  const current = plan.file.split("/").slice(0, -1).join("/");
  const names = new Set(["", ...plan.folders, current]);
  select.replaceChildren(...[...names].map((name) => new Option(name ? `${buildsFolder}/${name}` : buildsFolder, name)));
  select.value = current;
}

function illegalWarning(view) {
  if (view.legal) return [];
  const errors = view.faults.filter((fault) => fault.severity === "error");
  const items = errors.slice(0, MOST_FAULTS_SHOWN).map((fault) => element("li", {}, ...withCode(sentence(fault.message))));
  if (errors.length > items.length) items.push(element("li", {}, `And ${errors.length - items.length} more.`));
  const heading = element("b", {}, "This ship is not legal, so it will not pass the GM's check.");
  return [element("div", { className: "note problem" }, heading, element("ul", {}, ...items))];
}

/** Returns a function that copies some text, and the element that tells how it went. */
function copying(text, called) {
  const result = element("div", { role: "status" });
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      result.replaceChildren(note("done", `${called} is copied.`));
    } catch {
      const box = element("textarea", { value: text, readOnly: true, rows: 3, ariaLabel: called, onfocus: () => box.select() });
      result.replaceChildren(note("caution", "This browser would not copy it for you. It is selected below, so copy it from there."), box);
      box.focus();
    }
  }
  return { copy, result };
}

/** Returns the ids of the catalog's ships, one on each line. Without a catalog, no name is known to be taken. */
async function catalogIds() {
  try {
    const response = await fetch("../catalog.json", { cache: "no-cache" });
    return (await response.json()).ships.map((ship) => ship.id).join("\n");
  } catch {
    return "";
  }
}
