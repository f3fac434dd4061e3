/** @import { State } from "shutbox-client" */
/** @import { Room } from "../net/room.js" */
/** @import { Child } from "../ui/dom.js" */
import { mutedChanged } from "../device/muted.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";

/**
 * A dialog that is drawn again whenever the room changes.
 * @param {Room} room
 * @param {string} title
 * @param {(state: State) => (Child | Child[])[]} draw
 * @param {{members?: boolean}} [needs] whether it shows people who have no seat
 */
export function openLiveDialog(room, title, draw, { members = false } = {}) {
  const body = h("div", { class: "stack live" });
  const show = () => room.state && fill(body, ...draw(room.state));
  show();
  const dialog = openDialog(title, body);
  const open = new AbortController();
  dialog.addEventListener("close", () => open.abort());
  room.updated.listen(show, open.signal);
  room.roster.changed.listen(show, open.signal);
  mutedChanged.listen(show, open.signal);
  if (members) room.roster.follow(open.signal);
  return dialog;
}
