// The player's requests, run one at a time, because each starts from the text that the last one left.

import { tell } from "./notices.js";

let queue = Promise.resolve();
let unfinished = 0;

// Marks the page as busy until some work is over, and tells the player if it fails.
export async function whileBusy(work) {
  unfinished += 1;
  document.body.setAttribute("aria-busy", true);
  try {
    await work();
  } catch (error) {
    tell(error.message);
  } finally {
    unfinished -= 1;
    document.body.setAttribute("aria-busy", unfinished > 0);
  }
}

export function inTurn(step) {
  const earlier = queue;
  queue = whileBusy(() => earlier.then(step));
  return queue;
}

// Returns a function that runs `open` in its turn, and leaves a failure to its caller.
export function reported(open) {
  return (text) => new Promise((resolve, reject) => inTurn(() => open(text).then(resolve, reject)));
}

// Returns a function that queues `step`, unless it is waiting in the queue already.
export function coalesced(step) {
  let isWaiting = false;
  return () => {
    if (isWaiting) return;
    isWaiting = true;
    inTurn(() => {
      isWaiting = false;
      return step();
    });
  };
}

// Queues `step` when the button is pressed. Presses are ignored until it is over, so a double click counts once.
export function onPress(button, step) {
  button.addEventListener("click", async (event) => {
    if (button.classList.contains("working") || event.detail > 1) return;
    tell("");
    button.classList.add("working");
    await inTurn(step);
    button.classList.remove("working");
  });
  return button;
}
