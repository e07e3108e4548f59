// Modal dialogs. The browser traps the focus in one, closes it on Escape, and gives the focus back afterwards.

import { button, element, sentence, withCode } from "./dom.js";

// Shows a dialog, which is removed from the page when it closes.
export function openDialog(title, className, ...content) {
  const close = button("×", () => dialog.close(), "quiet");
  close.setAttribute("aria-label", "Close");
  const header = element("header", {}, element("h2", {}, title), close);
  const dialog = element("dialog", { className: `panel ${className}` }, header, ...content);
  dialog.setAttribute("aria-label", title);
  dialog.addEventListener("close", () => {
    dialog.remove();
    ignoreSecondClick();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

// The second click of a double click would land on whatever was behind the dialog.
function ignoreSecondClick() {
  function ignore(event) {
    if (event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  }
  for (const kind of ["mousedown", "click"]) addEventListener(kind, ignore, { capture: true, once: true });
}

// Resolves to the answer that the player picks, or to null. The first answer should be the one that loses nothing.
export function askQuestion(title, question, answers) {
  return new Promise((resolve) => {
    const buttons = answers.map((answer) => button(answer, (event) => event.detail < 2 && dialog.close(answer)));
    buttons[0].classList.add("primary");
    const dialog = openDialog(title, "", element("p", {}, question), element("div", { className: "buttons" }, ...buttons));
    dialog.addEventListener("close", () => resolve(dialog.returnValue || null));
    buttons[0].focus();
  });
}

// Asks for some pasted text, and gives it to `use`. If that fails, the dialog stays with the text and the reason.
// The box starts with `text`, below the controls in `above`.
export function askForText(title, prompt, use, { text = "", above = [] } = {}) {
  const box = element("textarea", { spellcheck: false, rows: 6, value: text });
  const fault = element("p", { className: "bad", role: "alert" });
  async function open() {
    if (!box.value.trim()) return box.focus();
    try {
      await use(box.value);
      dialog.close();
    } catch (error) {
      fault.replaceChildren(...withCode(sentence(error.message)));
    }
  }
  const buttons = element("div", { className: "buttons" }, button("Open", (event) => event.detail < 2 && open(), "button primary"));
  const dialog = openDialog(title, "", ...above, element("label", {}, prompt, box), fault, buttons);
  box.focus();
}
