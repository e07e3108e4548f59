"use strict";
// Searches, filters and sorts the tiles that are already on the page. The view's state is the URL's query.
// A campaign's own index.html may have no budget controls.

{% include "site/search.js" %}


const FILTERS = ["system", "chassis", "tier", "ftl"];
const NARROWING = ["q", "afford", "max", ...FILTERS];
// The fact that a game's ships must have for each control to apply to that game.
const NEEDS = { chassis: "chassis", tier: "tier", ftl: "ftl", afford: "cost", max: "cost" };
const MOST_COMPARED = 4;
// Laying out tiles is what makes a key slow, so a key shows no more than this many.
const FIRST_TILES = 24;
const TYPING_PAUSE_MS = 250;

const byId = (id) => document.getElementById(id);
const create = (tag, properties) => Object.assign(document.createElement(tag), properties);
const form = byId("controls");
const list = byId("ships");
const more = create("button", { type: "button", className: "button more", hidden: true });
const nothing = create("p", { className: "nothing", hidden: true });

const ships = [...list.children].map((tile) => ({
  ...tile.dataset,
  tile,
  names: searchable(tile.dataset.words),
  name: tile.querySelector("h2").textContent,
  picture: tile.querySelector("img"),
  box: tile.querySelector("input"),
  numbers: new Map(
    [...tile.querySelectorAll("dt")].map((dt) => [dt.textContent, Number(dt.nextSibling.textContent.replace("−", "-"))]),
  ),
}));
let matches = ships;
let shown = ships;
let picked = [];
let typingTimer;

function chosen(name) {
  return form.elements[name]?.value ?? "";
}

function choose(name, value) {
  if (form.elements[name]) form.elements[name].value = value;
}

// Returns the most that the visitor can spend, or null if they have not said.
function budget() {
  if (chosen("max")) return Number(chosen("max"));
  if (chosen("afford")) return Number(form.elements.afford.selectedOptions[0].dataset.ceiling);
  return null;
}

// Returns the ships that pass the search and the filters, whatever they cost.
function filtered() {
  const tests = searchTests(chosen("q"));
  const filters = FILTERS.map((name) => [name, chosen(name)]).filter(([, value]) => value);
  return ships.filter((ship) => filters.every(([name, value]) => ship[name] === value) && tests.every((test) => test(ship.names)));
}

function affordable(candidates) {
  const most = budget();
  return most === null ? candidates : candidates.filter((ship) => ship.cost && Number(ship.cost) <= most);
}

// The ships come in order of name, which a sort keeps among equals.
function sorted(candidates) {
  const order = chosen("sort");
  if (!order && budget() !== null) return [...candidates].sort((a, b) => b.cost - a.cost);
  const label = order.replace(/^-/, "");
  const sign = label === order ? 1 : -1;
  // A ship of a game without this stat goes last.
  const rank = (ship) => (ship.numbers.has(label) ? sign * ship.numbers.get(label) : Number.MAX_VALUE);
  return [...candidates].sort((a, b) => rank(a) - rank(b));
}

// Shows the first `count` matches, and touches no tile that is already right.
function show(count) {
  const wanted = new Set(matches.slice(0, count));
  for (const ship of shown) if (!wanted.has(ship)) ship.tile.hidden = true;
  shown = [...wanted];
  let place = list.firstElementChild;
  for (const { tile } of shown) {
    while (place && place !== tile && place.hidden) place = place.nextElementSibling;
    if (place === tile) place = tile.nextElementSibling;
    else list.insertBefore(tile, place);
    tile.hidden = false;
  }
  const left = matches.length - shown.length;
  more.hidden = !left;
  more.textContent = left > shown.length ? `Show ${shown.length} more` : `Show the last ${counted(left)}`;
}

// Loading a picture costs more than laying out its tile, so those not yet loaded wait for a pause in the typing.
function holdBackPictures() {
  for (const { picture } of shown) if (picture && !picture.complete) picture.hidden = true;
  clearTimeout(typingTimer);
  typingTimer = setTimeout(() => {
    for (const picture of list.querySelectorAll("img[hidden]")) picture.hidden = false;
  }, TYPING_PAUSE_MS);
}

function showMore() {
  const next = matches[shown.length];
  show(shown.length * 2);
  next.tile.querySelector("a").focus();
  remember();
}

// Says why no ship matches. `candidates` are the ships that would, but for their cost.
function advice(candidates) {
  const costs = candidates.filter((ship) => ship.cost).map((ship) => Number(ship.cost));
  if (costs.length) return `The cheapest ship that would match costs ${Math.min(...costs)} ${form.elements.max.dataset.unit}.`;
  const tests = searchTests(chosen("q"));
  if (!tests.length) return "No ship passes all of these filters. Set one of them back to Any.";
  const found = ships.filter((ship) => tests.every((test) => test(ship.names))).length;
  if (found) return `The search finds ${counted(found)}, which the filters leave out. Set them back to Any.`;
  return "The search looks at the starts of words in names, parts, factions, authors and tags. Try fewer words or letters.";
}

function counted(count) {
  return `${count} ship${count === 1 ? "" : "s"}`;
}

function report(candidates) {
  const narrowed = NARROWING.some((name) => chosen(name).trim());
  let tally = counted(ships.length);
  if (narrowed) tally = matches.length ? `${matches.length} of ${tally}` : "No ship matches.";
  byId("count").textContent = tally;
  byId("clear").hidden = !narrowed;
  nothing.hidden = matches.length > 0;
  if (!matches.length) nothing.textContent = advice(candidates);
}

// Switches off, and sets back to Any, all that does not apply to the chosen game.
function offerThisGamesChoices() {
  const game = chosen("system");
  for (const option of form.querySelectorAll("option[data-games]")) {
    option.hidden = option.disabled = Boolean(game) && !option.dataset.games.split(" ").includes(game);
    if (option.hidden && option.selected) option.parentElement.value = "";
  }
  for (const [name, fact] of Object.entries(NEEDS)) {
    const control = form.elements[name];
    if (!control) continue;
    control.disabled = Boolean(game) && !ships.some((ship) => ship.system === game && ship[fact]);
    if (control.disabled) control.value = "";
  }
}

// The usual order is by name, but by cost while there is a budget.
function nameTheUsualOrder() {
  const byName = form.querySelector("[name=sort] [value=name]");
  if (!byName) return;
  byName.hidden = byName.disabled = budget() === null;
  if (byName.hidden && byName.selected) choose("sort", "");
  form.elements.sort.options[0].text = byName.hidden ? "Name" : "Cost, most first";
}

function showPicks() {
  for (const ship of ships) {
    ship.box.checked = picked.includes(ship);
    const barred = picked.length >= MOST_COMPARED || (picked.length > 0 && picked[0].system !== ship.system);
    ship.box.disabled = barred && !ship.box.checked;
  }
  byId("tray").hidden = !picked.length;
  const invitation = picked.length === 1 ? ". Pick up to three more of the same game." : "";
  byId("picked").textContent = picked.map((ship) => ship.name).join(", ") + invitation;
  byId("compare").search = new URLSearchParams(picked.map((ship) => ["ship", ship.id]));
}

function remember() {
  const state = [...new FormData(form)].filter(([, value]) => value);
  const query = new URLSearchParams([...state, ...picked.map((ship) => ["ship", ship.id])]).toString();
  try {
    sessionStorage.setItem(new URL("index.html", location).href, query);
  } catch {
    // Without storage, the other pages link to the whole index.
  }
  // Replacing the entry for nothing could cancel a press of Back that is under way.
  if (query === location.search.slice(1) && history.state?.shown === shown.length) return;
  history.replaceState({ shown: shown.length }, "", query ? `?${query}` : location.pathname);
}

function update(count = FIRST_TILES) {
  offerThisGamesChoices();
  nameTheUsualOrder();
  const candidates = filtered();
  matches = sorted(affordable(candidates));
  show(count);
  report(candidates);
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
  if (chosen("max")) choose("afford", "");
  if (chosen("tier")) form.elements.tier.parentElement.hidden = false;
  pick([...new Set(query.getAll("ship"))].flatMap((id) => ships.filter((ship) => ship.id === id)));
  update(Math.max(FIRST_TILES, history.state?.shown ?? 0));
}

function start() {
  form.addEventListener("input", (event) => {
    // A budget is a tier or a number, whichever was given last.
    if (event.target.name === "afford") choose("max", "");
    if (event.target.name === "max") choose("afford", "");
    update();
    if (event.target.tagName === "INPUT") holdBackPictures();
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", (event) => {
    event.preventDefault();
    for (const name of NARROWING) choose(name, "");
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
  more.addEventListener("click", showMore);
  addEventListener("beforeprint", () => show(matches.length));
  addEventListener("afterprint", () => show(Math.max(FIRST_TILES, history.state?.shown ?? 0)));
  // Going back, a browser refills the controls from its own memory after this script has run.
  addEventListener("pageshow", restore);

  list.after(nothing, more);
  list.classList.add("scripted");
  form.hidden = false;
  form.querySelector(".budget")?.removeAttribute("hidden");
  restore();
}

if (ships.length) start();
