// The dialog in which a part is chosen. The arrow keys only browse: nothing changes until Enter or a click.

import { openDialog } from "./dialogs.js";
import { chips, element, sentence, withCode } from "./dom.js";
import { inTurn } from "./turns.js";

const FEWEST_TO_SEARCH = 9;

export function openPicker(bench, control, pick) {
  if (document.querySelector(".picker")) return;
  const search = element("input", { type: "search", placeholder: "Search", ariaLabel: "Search the parts", hidden: true });
  const status = element("p", { className: "soft", role: "status" }, "Trying each part on your ship…");
  const list = element("div", { className: "choices", role: "listbox", ariaLabel: control.label });
  const dialog = openDialog(control.label, "picker", search, status, list);
  let choices = [];

  function take(choice) {
    dialog.close();
    if (!choice.current) pick(choice.value);
  }

  function draw() {
    const wanted = search.value.trim().toLowerCase();
    const found = choices.filter((choice) => `${choice.label} ${choice.does}`.toLowerCase().includes(wanted));
    const fitting = found.filter((choice) => !choice.whyNot || choice.current);
    const others = found.filter((choice) => !fitting.includes(choice));
    // A part that could be tried on the ship is nearer to fitting than one that could not.
    others.sort((one, other) => Math.sign(other.changes.length) - Math.sign(one.changes.length));
    list.replaceChildren(...fitting.map((choice) => choiceRow(choice, take)));
    if (others.length) {
      const heading = element("h3", { role: "presentation" }, "These do not fit the ship as it is");
      list.append(heading, ...others.map((choice) => choiceRow(choice, take)));
    }
    status.textContent = found.length ? "" : "No part matches.";
    const first = list.querySelector("[aria-selected=true]") ?? list.querySelector("[role=option]");
    if (first) first.tabIndex = 0;
    return first;
  }

  search.oninput = draw;
  dialog.addEventListener("keydown", (event) => browse(event, list, search));
  inTurn(async () => {
    try {
      await bench.catchUp();
      ({ choices } = await bench.ask("choices", { control: control.id }));
    } catch (error) {
      status.replaceChildren(...withCode(sentence(error.message)));
      return;
    }
    search.hidden = choices.length < FEWEST_TO_SEARCH;
    draw()?.focus();
  });
}

function choiceRow(choice, take) {
  const name = element("b", {}, choice.label);
  const top = element("span", { className: "top" }, name, element("span", { className: "cost" }, choice.cost ?? ""));
  if (choice.current) name.after(element("span", { className: "current" }, "Chosen"));
  const row = element("div", { className: "choice", role: "option", tabIndex: -1 }, top);
  row.setAttribute("aria-selected", choice.current);
  if (choice.does) row.append(element("span", { className: "soft" }, ...withCode(choice.does)));
  if (choice.changes.length) row.append(chips(choice.changes));
  if (choice.whyNot) row.append(element("span", { className: "bad" }, ...withCode(sentence(choice.whyNot))));
  // The second click of a double click on the control lands here, and must not pick whatever is under it.
  row.onclick = (event) => event.detail < 2 && take(choice);
  return row;
}

function browse(event, list, search) {
  const rows = [...list.querySelectorAll("[role=option]")];
  const at = rows.indexOf(document.activeElement);
  const moves = { ArrowDown: at + 1, ArrowUp: Math.max(at - 1, 0) };
  if (at >= 0) Object.assign(moves, { Home: 0, End: rows.length - 1 });
  if (event.key in moves) {
    event.preventDefault();
    rows[moves[event.key]]?.focus();
  } else if (at >= 0 && ["Enter", " "].includes(event.key)) {
    event.preventDefault();
    if (!event.repeat) rows[at].click();
  } else if (event.key === "Enter" && event.target === search) {
    rows[0]?.focus();
  } else if (at >= 0 && event.key.length === 1 && !event.ctrlKey && !event.metaKey) {
    search.focus();
  }
}
