"use strict";
// Two to four ships of one game, side by side. CATALOG comes from ships.js.

const form = document.getElementById("choices");
const selects = [...form.querySelectorAll("select")];
const table = document.getElementById("table");
const shipsById = new Map(CATALOG.ships.map((ship) => [ship.id, ship]));

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function offer(select, games, ship) {
  const groups = games.map((game) => {
    const ships = CATALOG.ships.filter((one) => one.system === game);
    return element("optgroup", { label: CATALOG.games[game] }, ...ships.map((one) => new Option(one.name, one.id)));
  });
  select.replaceChildren(new Option("None", ""), ...groups);
  select.value = ship?.id ?? "";
}

function heading(ship) {
  const picture = element("img", { src: ship.schematic, alt: "", width: 96, height: 112 });
  return element("th", { scope: "col" }, picture, element("a", { href: ship.page }, ship.name), element("small", {}, ship.summary));
}

function section(title, columns) {
  // Every ship lists its parts in the same order of kinds, so taking them in turns keeps like with like.
  const placed = columns.flatMap((column) => [...column.keys()].map((label, place) => ({ label, place })));
  const labels = [...new Set(placed.sort((a, b) => a.place - b.place).map(({ label }) => label))];
  const rows = labels.flatMap((label) => {
    const values = columns.map((column) => String(column.get(label) ?? "–"));
    const differs = new Set(values).size > 1;
    if (!differs && form.elements.only.checked) return [];
    const mark = differs ? [element("span", { className: "mark", role: "img", ariaLabel: "differs" }, "≠")] : [];
    const cells = values.map((value) => element("td", {}, value));
    return element("tr", { className: differs ? "differs" : "" }, element("th", { scope: "row" }, ...mark, label), ...cells);
  });
  const head = element("tr", {}, element("th", { className: "group", scope: "rowgroup", colSpan: columns.length + 1 }, title));
  return element("tbody", {}, ...(rows.length ? [head, ...rows] : []));
}

function show(ids) {
  const known = [...new Set(ids)].flatMap((id) => shipsById.get(id) ?? []);
  const ships = known.filter((ship) => ship.system === known[0].system).slice(0, selects.length);
  selects.forEach((select, n) => offer(select, n && ships.length ? [ships[0].system] : Object.keys(CATALOG.games), ships[n]));

  const dropped = ships.length < new Set(ids).size ? "Some ships were left out: they must be in this catalog, and of one game. " : "";
  const advice = ships.length < 2 ? "Choose two to four ships of one game." : "Rows that differ are marked ≠.";
  document.getElementById("message").textContent = dropped + advice;
  table.replaceChildren();
  if (ships.length) {
    table.append(
      element("thead", {}, element("tr", {}, element("td"), ...ships.map(heading))),
      section("Stats", ships.map((ship) => new Map([...Object.entries(ship.numbers), ...ship.lines]))),
      section("Parts", ships.map((ship) => new Map(Object.entries(ship.parts)))),
    );
  }
  const query = new URLSearchParams(ships.map((ship) => ["ship", ship.id]));
  if (form.elements.only.checked) query.set("only", "differences");
  history.replaceState(null, "", `?${query}`);
}

form.addEventListener("change", () => show(selects.map((select) => select.value).filter(Boolean)));
const query = new URLSearchParams(location.search);
form.elements.only.checked = query.has("only");
form.hidden = false;
show(query.getAll("ship"));
