// The designer and the fixer, for the games that have them.

import { openDialog } from "./dialogs.js";
import { button, byId, capitalised, chips, element, sentence, setOptions, withCode } from "./dom.js";
import { tell, tellDone } from "./notices.js";
import { inTurn, onPress } from "./turns.js";

const SEEDS = 1e6;

export function setUpWorkshop(bench) {
  bench.on("view", () => {
    const { roles } = bench.view;
    byId("designer").hidden = !roles.length;
    if (roles.length) setOptions(byId("role"), roles.map((role) => ({ value: role, label: capitalised(role) })));
  });
  onPress(byId("design-best"), () => design(bench, ""));
  onPress(byId("design-another"), () => design(bench, String(Math.floor(Math.random() * SEEDS))));
  onPress(byId("find-fixes"), () => offerFixes(bench));
}

async function design(bench, seed) {
  await bench.catchUp();
  const { ship } = bench;
  const rename = seed && ship.name === ship.givenName ? "yes" : "";
  tell("The designer is choosing parts…", "remark");
  const view = await bench.apply("design", { role: byId("role").value, seed, rename });
  ship.isRedesigned = true;
  if (rename) ship.givenName = view.name;
  bench.keep();
  if (view.remarks?.length) tell(`The design is in the form. ${view.remarks.map(sentence).join(" ")}`, "remark");
  else tellDone("The design is in the form. Change what you like, or undo it.");
}

async function offerFixes(bench) {
  await bench.catchUp();
  tell("Looking for a fix…", "remark");
  const { fixes, message } = await bench.ask("fixes");
  if (!fixes.length) return tell(message);
  tell("");
  const brokenText = bench.view.text;
  function take(fix) {
    if (!dialog.open) return;
    dialog.close();
    inTurn(async () => {
      if (bench.ship.text !== brokenText) throw new Error("The ship has changed since that fix was found. Find a fix again.");
      await bench.apply("view", { text: fix.text });
      // The button that opened the dialog has gone with the errors.
      byId("undo").focus();
      tellDone(`Fixed: ${fix.steps}`);
    });
  }
  const items = fixes.map((fix) => {
    const words = element("div", {}, element("b", {}, ...withCode(sentence(fix.steps))), chips(fix.effects));
    return element("li", {}, words, button("Take this fix", (event) => event.detail < 2 && take(fix)));
  });
  const dialog = openDialog("Ways to make it legal", "fixes", element("ul", {}, ...items));
  if (message) dialog.append(element("p", { className: "soft" }, ...withCode(message)));
  dialog.querySelector("li button").focus();
}
