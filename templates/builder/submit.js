// The dialogs by which a ship gets from the page to the GM.

import { linkFor } from "./link.js";

export async function openSendLink({ ship }) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.append(await linkFor(ship));
  dialog.onclose = () => dialog.remove();
  dialog.showModal();
}

export const openSubmit = openSendLink;
