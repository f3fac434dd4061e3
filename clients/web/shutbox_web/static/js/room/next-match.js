/** @import { State } from "shutbox-client" */
/** @import { Room } from "../net/room.js" */
import { hasFreeSeat } from "../play/seats.js";
import { isolated } from "../play/words.js";
import { mainButton } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";

/**
 * What this player can do to get the next match going: start it, sit down, or ask the host.
 * @param {Room} room
 * @param {State} state
 */
export function nextMatchAction(room, state) {
  const seats = state.seats.filter((seat) => !seat.left);
  const again = state.phase === "finished";
  if (room.isHost) {
    const labels =
      seats.length > 1 ? ["Start the match", "Rematch"] : ["Start alone", "Play again"];
    return mainButton(labels[Number(again)], () => room.start());
  }
  if (!room.mySeats.length) {
    if (hasFreeSeat(state)) return mainButton("Take a seat", () => room.send("join"));
    return h("p", { class: "wait-note" }, "Every seat is taken. You are watching.");
  }
  const host = isolated(seats.find((seat) => seat.player === state.host)?.name ?? "the host");
  if (!again) return h("p", { class: "wait-note" }, `Waiting for ${host} to start…`);
  return mainButton("Ask for a rematch", async () => {
    await room.send("chat", { text: "Rematch?" });
    toast(`Asked. It starts when ${host} taps Rematch.`);
  });
}
