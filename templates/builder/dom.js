// Draws what the server says. No rule of any game is known here.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

export function setOptions(select, pairs) {
  const wanted = JSON.stringify(pairs);
  if (select.dataset.options !== wanted) select.replaceChildren(...pairs.map(([value, words]) => new Option(words, value)));
  select.dataset.options = wanted;
}

const coded = (text) => text.split("`").map((piece, index) => (index % 2 ? element("code", {}, piece) : piece));

export function faultItem(fault, ...before) {
  const label = element("b", {}, `${capitalised(fault.severity)}: `);
  return element("li", { className: fault.severity }, ...before, label, ...coded(fault.message), element("span", {}, ...coded(fault.help)));
}

export function drawGauges(gauges) {
  byId("gauges").replaceChildren(
    ...gauges.map(({ label, used, limit, words, strict }) => {
      const bar = element("div", { className: "bar" });
      bar.style.setProperty("--full", `${limit ? Math.min((100 * used) / limit, 100) : 0}%`);
      const over = limit !== null && used > limit;
      return element("div", { className: over ? `over${strict ? " strict" : ""}` : "" }, label, element("b", {}, words), bar);
    }),
  );
}

// Controls are kept and updated, never made again, so that the focus and a half-typed word survive an answer.
export function drawForm(sections) {
  const groups = sections.map(([title, controls]) => {
    const grid = element("div", { className: "controls" });
    const group = byId(`section-${title}`) ?? element("section", { id: `section-${title}` }, element("h2", {}, title), grid);
    arrange(group.lastChild, controls.map(drawControl));
    return group;
  });
  arrange(byId("form"), groups);
}

function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

function drawControl(control) {
  const id = `control-${control.id}`;
  const input = byId(id) ?? makeControl(id, control);
  const [label, , list, faults] = input.parentElement.children;
  label.textContent = control.label;
  setOptions(control.kind === "select" ? input : list, control.options);
  if (control.kind === "select" || input !== document.activeElement) input.value = control.value;
  input.ariaInvalid = control.faults.some((fault) => fault.severity === "error");
  faults.replaceChildren(...control.faults.map((fault) => faultItem(fault)));
  return input.parentElement;
}

function makeControl(id, control) {
  const input = control.kind === "select" ? element("select", { id }) : element("input", { id, type: "text", autocomplete: "off" });
  input.dataset.control = control.id;
  input.setAttribute("aria-describedby", `${id}-faults`);
  if (control.options.length && control.kind === "text") input.setAttribute("list", `${id}-list`);
  const faults = element("ul", { id: `${id}-faults`, className: "faults" });
  element("div", {}, element("label", { htmlFor: id }), input, element("datalist", { id: `${id}-list` }), faults);
  return input;
}

export function drawSheet(sheet) {
  const frame = byId("preview");
  frame.classList.toggle("stale", !sheet);
  const style = frame.contentDocument.getElementById("sheet");
  if (!sheet || !style) return;
  if (style.textContent !== sheet.css) style.textContent = sheet.css;
  frame.contentDocument.body.replaceChildren(...new DOMParser().parseFromString(sheet.html, "text/html").body.childNodes);
  fitSheet();
}

export function fitSheet() {
  const frame = byId("preview");
  const paper = frame.contentDocument.querySelector(".page");
  if (paper) frame.contentDocument.body.style.zoom = Math.min((frame.clientWidth - 36) / paper.offsetWidth, 1.3).toFixed(2);
}
