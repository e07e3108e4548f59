// Small helpers for making elements. A string is always added as text, so a user's words never become markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(words, onclick, className = "button") {
  return element("button", { type: "button", className, onclick }, words);
}

export const capitalised = (words) => words.charAt(0).toUpperCase() + words.slice(1);

// Returns a message as a sentence. One that starts with a file's name or a key keeps its small letter.
export function sentence(message) {
  const started = message.replace(/^[a-z]+ /, capitalised);
  return /[.?!…]$/.test(started) ? started : `${started}.`;
}

// Returns the pieces of a message, with what stands between backticks as code.
export function withCode(message) {
  return message.split("`").map((piece, index) => (index % 2 ? element("code", {}, piece) : piece));
}

// Setting the same text again would make a screen reader repeat it.
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

// Replaces a list's options only if they differ, so that a list which is open stays open.
export function setOptions(select, options) {
  const wanted = JSON.stringify(options);
  if (select.dataset.options === wanted) return;
  select.replaceChildren(...options.map(({ value, label }) => new Option(label, value)));
  select.dataset.options = wanted;
}

// Gives `parent` these children, and leaves alone those that are in place, because moving an element drops its focus.
export function arrange(parent, children) {
  for (const child of [...parent.children]) {
    if (!children.includes(child)) child.remove();
  }
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

export function chips(texts) {
  return element("span", { className: "chips" }, ...texts.map((text) => element("span", {}, capitalised(text))));
}

export function faultItem(fault, ...links) {
  const label = element("b", {}, `${capitalised(fault.severity)}: `);
  const help = element("span", { className: "soft" }, ...withCode(fault.help ? sentence(fault.help) : ""));
  return element("li", { className: fault.severity }, label, ...withCode(fault.message), ...links, help);
}
