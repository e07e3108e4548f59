// The texts that undo and redo go back and forward to.

const MOST_STEPS = 200;
// Typing in one place is one step, until the typist pauses for this long.
const PAUSE_MS = 1500;

export class History {
  #past = [];
  #future = [];
  #last = { place: null, time: 0 };

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  // Keeps the text from before a change. `place` names where it was typed, and is null for any other change.
  record(text, place) {
    const time = Date.now();
    const continuesTyping = place !== null && place === this.#last.place && time - this.#last.time < PAUSE_MS;
    if (!continuesTyping) this.#past.push(text);
    if (this.#past.length > MOST_STEPS) this.#past.shift();
    this.#future = [];
    this.#last = { place, time };
  }

  undo(text) {
    return this.#move(text, this.#past, this.#future);
  }

  redo(text) {
    return this.#move(text, this.#future, this.#past);
  }

  #move(text, from, to) {
    if (!from.length) return text;
    this.#last.place = null;
    to.push(text);
    return from.pop();
  }
}
