// Ships kept in the browser. Each draft has a key of its own, so tabs that work on different ships never meet.

import { warn } from "./notices.js";

const NOT_KEPT =
  "This browser's storage is full or turned off, so your draft would not survive a reload. " +
  "Download the YAML before you leave.";

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Drafts {
  #prefix;
  // Whether the last ship that was offered is safe from a reload.
  areKept = true;

  // `place` sets one campaign's drafts apart from those of others on the same domain.
  constructor(place) {
    this.#prefix = `shipgen:${place}:`;
  }

  // Returns the drafts, newest first.
  list() {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const ids = keys.filter((key) => key.startsWith(this.#prefix)).map((key) => key.slice(this.#prefix.length));
    const drafts = ids.map((id) => this.#read(id)).filter(Boolean);
    return drafts.sort((one, other) => other.changed - one.changed);
  }

  // Returns the ship that this tab had open before a reload, or null.
  lastOfThisTab() {
    return parsed(() => sessionStorage.getItem(this.#prefix));
  }

  // Stores the ship for this tab, and in the list if it holds any work.
  keep(ship, holdsWork) {
    try {
      this.#updateList(ship, holdsWork);
      sessionStorage.setItem(this.#prefix, JSON.stringify(ship));
      this.areKept = true;
    } catch {
      // An older copy must not come back after a reload as if it were the latest.
      attempt(() => sessionStorage.removeItem(this.#prefix));
      this.areKept = false;
    }
    warn("storage", this.areKept ? "" : NOT_KEPT);
  }

  #updateList(ship, holdsWork) {
    const stored = this.#read(ship.id);
    const content = contentOf(ship);
    const isSame = stored?.keptAs === content;
    const anotherTabChangedIt = stored && !isSame && stored.keptAs !== ship.keptAs;
    if (anotherTabChangedIt) {
      if (content === ship.keptAs) return;
      // Both tabs have changed it, so this one's becomes a draft of its own.
      ship.id = newId();
    }
    const draft = { ...ship, keptAs: undefined, changed: isSame ? stored.changed : Date.now() };
    if (holdsWork) localStorage.setItem(this.#prefix + ship.id, JSON.stringify(draft));
    else localStorage.removeItem(this.#prefix + ship.id);
    ship.keptAs = content;
  }

  remove(id) {
    attempt(() => localStorage.removeItem(this.#prefix + id));
    if (this.lastOfThisTab()?.id === id) sessionStorage.removeItem(this.#prefix);
  }

  #read(id) {
    const draft = parsed(() => localStorage.getItem(this.#prefix + id));
    return draft && { ...draft, keptAs: contentOf(draft) };
  }
}

const contentOf = ({ text, file, entered }) => JSON.stringify([text, file, entered]);

function parsed(read) {
  const ship = attempt(() => JSON.parse(read()));
  return typeof ship?.text === "string" ? ship : null;
}

// A browser that blocks storage throws at the mere mention of it.
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
