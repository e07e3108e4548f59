"use strict";
// Searches, filters and sorts the list that is already on the page. The view's state is the URL's query.

const FILTERS = ["system", "chassis", "tier", "ftl"];
const MOST_COMPARED = 4;
const PLAIN = { ø: "o", đ: "d", ł: "l", æ: "ae", ß: "ss" };
const byId = (id) => document.getElementById(id);
const form = byId("controls");
const list = byId("ships");

// Case, accents and punctuation make no difference.
const folded = (text) =>
  text.normalize("NFKD").toLowerCase().replace(/[\p{M}'’.]/gu, "").replace(/[øđłæß]/g, (letter) => PLAIN[letter])
    .replace(/[\p{P}\s]+/gu, " ");

const ships = [...list.children].map((item) => ({
  ...item.dataset,
  item,
  words: folded(item.dataset.words),
  name: item.querySelector("h2").textContent,
  box: item.querySelector("input"),
  numbers: new Map(
    [...item.querySelectorAll("dt")].map((dt) => [dt.textContent, Number(dt.nextSibling.textContent.replace("−", "-"))]),
  ),
}));
let picked = [];
let sortedBy = "";

function chosen(name) {
  return form.elements[name]?.value ?? "";
}

function filter() {
  const words = folded(chosen("q")).split(" ").filter(Boolean);
  const filters = FILTERS.map((name) => [name, chosen(name)]).filter(([, value]) => value);
  let shown = 0;
  for (const ship of ships) {
    const matches = filters.every(([name, value]) => ship[name] === value) && words.every((w) => ship.words.includes(w));
    if (ship.item.hidden === matches) ship.item.hidden = !matches;
    shown += matches;
  }
  const narrowed = words.length + filters.length > 0;
  const all = `${ships.length} ship${ships.length === 1 ? "" : "s"}`;
  byId("count").textContent = !narrowed ? all : shown ? `${shown} of ${all}` : "No ship matches.";
  byId("clear").hidden = !narrowed;
}

function sort() {
  if (sortedBy === chosen("sort")) return;
  sortedBy = chosen("sort");
  const label = sortedBy.replace(/^-/, "");
  const sign = label === sortedBy ? 1 : -1;
  // A ship of a game without this stat goes last.
  const rank = (ship) => (ship.numbers.has(label) ? sign * ship.numbers.get(label) : Number.MAX_VALUE);
  list.append(...[...ships].sort((a, b) => rank(a) - rank(b)).map((ship) => ship.item));
}

function offerThisGamesChoices() {
  const game = chosen("system");
  for (const option of form.querySelectorAll("option[data-games]")) {
    option.hidden = option.disabled = Boolean(game) && !option.dataset.games.split(" ").includes(game);
    if (option.hidden && option.selected) option.parentElement.value = "";
  }
}

function showPicks() {
  for (const ship of ships) {
    ship.box.checked = picked.includes(ship);
    const barred = picked.length >= MOST_COMPARED || (picked.length > 0 && picked[0].system !== ship.system);
    ship.box.disabled = barred && !ship.box.checked;
  }
  byId("tray").hidden = !picked.length;
  const more = picked.length === 1 ? ". Pick up to three more of the same game." : "";
  byId("picked").textContent = picked.map((ship) => ship.name).join(", ") + more;
  byId("compare").search = new URLSearchParams(picked.map((ship) => ["ship", ship.id]));
}

function remember() {
  const state = [...new FormData(form)].filter(([, value]) => value);
  const query = new URLSearchParams([...state, ...picked.map((ship) => ["ship", ship.id])]).toString();
  history.replaceState(null, "", query ? `?${query}` : location.pathname);
}

function update() {
  offerThisGamesChoices();
  sort();
  filter();
  remember();
}

function pick(chosenShips) {
  picked = chosenShips.filter((ship) => ship.system === chosenShips[0].system).slice(0, MOST_COMPARED);
  showPicks();
}

function restore() {
  const query = new URLSearchParams(location.search);
  for (const control of form.querySelectorAll("[name]")) {
    control.value = query.get(control.name) ?? "";
    if (control.selectedIndex === -1) control.value = "";
  }
  pick([...new Set(query.getAll("ship"))].flatMap((id) => ships.filter((ship) => ship.id === id)));
  update();
}

form.addEventListener("input", update);
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("reset", (event) => {
  event.preventDefault();
  for (const name of ["q", ...FILTERS]) if (form.elements[name]) form.elements[name].value = "";
  update();
  form.elements.q.focus();
});
list.addEventListener("change", (event) => {
  const ship = ships.find((one) => one.box === event.target);
  pick(event.target.checked ? [...picked, ship] : picked.filter((one) => one !== ship));
  remember();
});
list.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.type === "checkbox" && picked.length) byId("compare").click();
});
byId("unpick").addEventListener("click", () => {
  picked[0].box.focus();
  pick([]);
  remember();
});
// Going back, a browser refills the controls from its own memory after this script has run.
addEventListener("pageshow", restore);
form.hidden = false;
list.classList.add("scripted");
restore();
