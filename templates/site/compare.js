"use strict";
// Two to four ships of one game, side by side. CATALOG, the list of all ships, comes from ships.js.

// Each ship has a script beside its page, which adds the ship's facts to this map.
const COMPARED = new Map();
const LONGEST_STRESSED_TEXT = 40;
const LONGEST_UNFOLDED_TEXT = 140;

const form = document.getElementById("choices");
const selects = [...form.querySelectorAll("select")];
const table = document.getElementById("table");
const message = document.getElementById("message");
const shipsById = new Map(CATALOG.ships.map((ship) => [ship.id, ship]));
const countsByName = new Map();
for (const ship of CATALOG.ships) countsByName.set(ship.name, (countsByName.get(ship.name) ?? 0) + 1);
let shownShips = [];

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function hasNamesake(ship) {
  return countsByName.get(ship.name) > 1;
}

// Resolves once the ship's script has run, or has failed to load.
function load(ship) {
  if (COMPARED.has(ship.id)) return Promise.resolve();
  const src = ship.script;
  return new Promise((resolve) => document.head.append(element("script", { src, onload: resolve, onerror: resolve })));
}

function offer(select, games, chosen) {
  const groups = games.map((game) => {
    const ships = CATALOG.ships.filter((ship) => ship.system === game);
    const options = ships.map((ship) => new Option(hasNamesake(ship) ? `${ship.name} (${ship.id})` : ship.name, ship.id));
    return element("optgroup", { label: CATALOG.games[game] }, ...options);
  });
  select.replaceChildren(new Option("None", ""), ...groups.filter((group) => group.children.length));
  select.value = chosen?.id ?? "";
}

function heading(ship) {
  const cell = element("th", { scope: "col" }, element("a", { href: ship.page }, ship.name));
  if (hasNamesake(ship)) cell.append(element("small", {}, ship.id));
  return cell;
}

function portrait(ship) {
  const picture = element("img", { src: ship.schematic, alt: "", width: 96, height: 112 });
  return element("td", {}, picture, element("small", {}, ship.summary));
}

// Returns a ship's lines by section and then by label. A line is a list of details.
function sectionsOf(ship) {
  const sections = new Map();
  for (const [title, label, details] of COMPARED.get(ship.id)) {
    if (!sections.has(title)) sections.set(title, new Map());
    const rows = sections.get(title);
    rows.set(label, [...(rows.get(label) ?? []), details]);
  }
  return sections;
}

// Returns the keys of all the maps. One that only a later map has goes before the key that follows it there.
function mergedKeys(maps) {
  const merged = [];
  for (const map of maps) {
    let place = merged.length;
    for (const key of [...map.keys()].reverse()) {
      if (merged.includes(key)) place = merged.indexOf(key);
      else merged.splice(place, 0, key);
    }
  }
  return merged;
}

function detail(text, stressed) {
  if (stressed && text.length <= LONGEST_STRESSED_TEXT) return element("b", {}, text);
  if (text.length <= LONGEST_UNFOLDED_TEXT) return text;
  const opening = element("span", {}, `${[...text].slice(0, LONGEST_UNFOLDED_TEXT / 2).join("")}…`);
  return element("details", {}, element("summary", {}, opening), text);
}

function cell(lines, isShared) {
  if (!lines.length) return element("td", {}, "–");
  const shownLines = lines.map((details) => {
    const pieces = details.flatMap((text) => [" · ", detail(text, !isShared(text))]);
    return element("div", {}, ...pieces.slice(1));
  });
  return element("td", {}, ...shownLines);
}

function row(label, cells) {
  // The order in which a build lists its parts makes no difference.
  const contents = cells.map((lines) => lines.map((details) => JSON.stringify(details)).sort().join());
  const differs = new Set(contents).size > 1;
  if (!differs && form.elements.only.checked) return [];
  const filled = cells.filter((lines) => lines.length);
  const isShared = (text) => filled.every((lines) => lines.some((details) => details.includes(text)));
  const name = element("th", { scope: "row" }, label);
  if (differs) name.prepend(element("span", { className: "mark", role: "img", ariaLabel: "differs" }, "≠"));
  return element("tr", { className: differs ? "differs" : "" }, name, ...cells.map((lines) => cell(lines, isShared)));
}

function section(title, columns) {
  const rows = mergedKeys(columns).flatMap((label) => row(label, columns.map((column) => column.get(label) ?? [])));
  if (!rows.length) return [];
  const head = element("th", { className: "group", scope: "rowgroup", colSpan: columns.length + 1 }, title);
  return element("tbody", {}, element("tr", {}, head), ...rows);
}

function draw(ships) {
  table.replaceChildren();
  if (!ships.length) return;
  table.style.setProperty("--ships", ships.length);
  const corner = () => element("td", { className: "corner" });
  const sheets = ships.map(sectionsOf);
  table.append(
    element("thead", {}, element("tr", {}, corner(), ...ships.map(heading))),
    element("tbody", { className: "portraits" }, element("tr", {}, corner(), ...ships.map(portrait))),
    ...mergedKeys(sheets).flatMap((title) => section(title, sheets.map((sheet) => sheet.get(title) ?? new Map()))),
  );
  if (form.elements.only.checked) table.querySelector(".portraits").remove();
}

function advice(ships) {
  if (ships.length < 2) return "Choose two to four ships of one game.";
  return table.querySelector(".differs") ? "Rows that differ are marked ≠." : "No row differs.";
}

async function show(ids) {
  const known = [...new Set(ids)].flatMap((id) => shipsById.get(id) ?? []);
  const ships = known.filter((ship) => ship.system === known[0].system).slice(0, selects.length);
  selects.forEach((select, n) => offer(select, n && ships.length ? [ships[0].system] : Object.keys(CATALOG.games), ships[n]));
  const query = new URLSearchParams(ships.map((ship) => ["ship", ship.id]));
  if (form.elements.only.checked) query.set("only", "differences");
  history.replaceState(null, "", `?${query}`);

  shownShips = ships;
  await Promise.all(ships.map(load));
  // The visitor may have chosen again while these were loading.
  if (shownShips !== ships) return;
  const loaded = ships.filter((ship) => COMPARED.has(ship.id));
  draw(loaded);
  const sentences = [];
  if (ships.length < new Set(ids).size) sentences.push("Some ships were left out: they must be in this catalog, and of one game.");
  if (loaded.length < ships.length) sentences.push("Some ships could not be loaded: reload the page to try again.");
  message.textContent = [...sentences, advice(loaded)].join(" ");
}

form.addEventListener("change", () => show(selects.map((select) => select.value).filter(Boolean)));
const query = new URLSearchParams(location.search);
form.elements.only.checked = query.has("only");
form.hidden = false;
show(query.getAll("ship"));
