// One widget for each kind of control. A widget is {input, parts, show(control, value)}: the element that takes the
// focus, all of its elements, and a function that updates them. `edit` holds the ways to tell the bench of a change.

import { button, element, setOptions, setText } from "./dom.js";

// No value of a build starts with this character.
const SOMETHING_ELSE = "\u0001";

export const WIDGETS = {
  text: (edit) => typedWidget(textInput(), edit),
  longtext: (edit) => typedWidget(element("textarea", { rows: 2 }), edit),
  number: numberWidget,
  toggle: toggleWidget,
  choice: choiceWidget,
  "open-choice": openChoiceWidget,
  part: partWidget,
  action: actionWidget,
};

const textInput = () => element("input", { type: "text", autocomplete: "off" });

function typedWidget(input, edit) {
  // The build may tidy a value, such as by trimming a space. That must not happen under the typist's hands.
  let isTyping = false;
  input.addEventListener("input", () => {
    isTyping = true;
    // An empty value can take the whole item out of the build, so it waits until the player leaves the field.
    if (input.value.trim()) edit.type(input.value);
  });
  function finish() {
    if (!isTyping) return;
    isTyping = false;
    edit.enter(input.value);
  }
  input.addEventListener("change", finish);
  input.addEventListener("blur", finish);
  function show(control, value, { overTyping }) {
    if (overTyping) isTyping = false;
    if (!isTyping && input.value !== value) input.value = value;
  }
  return { input, parts: [input], show };
}

function numberWidget(edit) {
  const typed = typedWidget(textInput(), edit);
  const { input } = typed;
  input.inputMode = "numeric";
  function step(by) {
    input.value = (Number.parseInt(input.value || input.placeholder, 10) || 0) + by;
    edit.enter(input.value);
  }
  input.addEventListener("keydown", (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    step(by);
  });
  // The arrow keys do the same, so these are left out of the tab order.
  const less = Object.assign(button("−", () => step(-1), "step"), { tabIndex: -1, ariaLabel: "One less" });
  const more = Object.assign(button("+", () => step(1), "step"), { tabIndex: -1, ariaLabel: "One more" });
  function show(control, value, how) {
    input.placeholder = control.placeholder;
    typed.show(control, value, how);
  }
  return { ...typed, show, parts: [less, input, more] };
}

function toggleWidget(edit) {
  const input = element("input", { type: "checkbox", onchange: () => edit.enter(String(input.checked)) });
  return { input, parts: [input], show: (control, value) => (input.checked = value === "true") };
}

const offers = (control, value) => control.options.some((option) => option.value === value);

function choiceWidget(edit) {
  const input = element("select", { onchange: () => edit.enter(input.value) });
  function show(control, value) {
    // A value that is not on the list, such as a misspelt one, is still what the build says.
    const unlisted = offers(control, value) ? [] : [{ value, label: value || "Choose…" }];
    setOptions(input, [...unlisted, ...control.options]);
    input.value = value;
  }
  return { input, parts: [input], show };
}

function openChoiceWidget(edit) {
  const other = typedWidget(textInput(), edit);
  const input = element("select");
  let wantsOther = false;
  input.onchange = () => {
    wantsOther = input.value === SOMETHING_ELSE;
    other.input.hidden = !wantsOther;
    if (!wantsOther) edit.enter(input.value);
  };
  other.input.addEventListener("input", () => (wantsOther = true));
  other.input.placeholder = "Type it here";
  function show(control, value, how) {
    if (how.overTyping) wantsOther = false;
    const isListed = value === "" || offers(control, value);
    const none = offers(control, "") ? [] : [{ value: "", label: "None" }];
    setOptions(input, [...none, ...control.options, { value: SOMETHING_ELSE, label: "Something else…" }]);
    other.input.hidden = isListed && !wantsOther;
    other.input.ariaLabel = `${control.label}, typed`;
    input.value = other.input.hidden ? value : SOMETHING_ELSE;
    other.show(control, other.input.hidden ? "" : value, how);
  }
  return { input, parts: [input, other.input], show };
}

function partWidget(edit) {
  const input = button("", edit.pick, "part");
  input.setAttribute("aria-haspopup", "dialog");
  function show(control, value) {
    const label = control.options.find((option) => option.value === value)?.label;
    setText(input, label ?? (value || "Choose…"));
    input.classList.toggle("empty", !value);
    input.ariaLabel = `${control.label}: ${input.textContent}`;
  }
  return { input, parts: [input], show };
}

function actionWidget(edit) {
  const input = edit.pressable(button("", null, "button small"));
  return { input, parts: [input], show: (control) => setText(input, control.label) };
}
