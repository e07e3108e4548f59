// Messages to the player: a notice that passes, and warnings that stay for as long as their cause.

import { button, byId, element, sentence, withCode } from "./dom.js";

const GOOD_NEWS_MS = 5000;
const warnings = new Map();
let timer;

// Shows a message until the player dismisses it or does something else.
export function tell(message, className = "") {
  clearTimeout(timer);
  byId("notice").hidden = !message;
  byId("notice").className = className;
  byId("notice-words").replaceChildren(...(message ? withCode(sentence(message)) : []));
}

// Says that something worked, for a few seconds.
export function tellDone(message) {
  tell(message, "done");
  timer = setTimeout(() => tell(""), GOOD_NEWS_MS);
}

// Shows the warning about one topic, or takes it down if there is no message.
export function warn(topic, message, retry = null) {
  if (warnings.get(topic)?.message === message) return;
  warnings.get(topic)?.banner.remove();
  warnings.delete(topic);
  if (!message) return;
  const banner = element("p", { className: "banner" }, element("span", {}, ...withCode(sentence(message))));
  if (retry) banner.append(button("Try again", retry, "button small"));
  warnings.set(topic, { message, banner });
  byId("warnings").append(banner);
}

export function warnOfCampaign(errors) {
  warn("campaign", errors.length ? `The campaign file has errors, which the GM must mend: ${errors.join("; ")}` : "");
}

byId("close-notice").onclick = () => tell("");
