/** @import { Seat, State } from "shutbox-client" */
/** @import { Room } from "../net/room.js" */
import { personCover } from "../people/sheet.js";
import { isAway, ranksByTotal } from "../play/seats.js";
import { count } from "../play/words.js";
import { avatar } from "../ui/avatar.js";
import { h, spokenOnly } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { nameTag } from "../ui/name-tag.js";

/**
 * Each seat's score this round and its standing in the match.
 * @param {Room} room
 * @param {State} state
 * @param {number} active
 * @param {number | null} you
 * @param {HTMLElement[]} [boxes] each seat's tiles, on a TV
 */
export function scoreboard(room, state, active, you, boxes) {
  const cards = state.seats.map((seat, n) => {
    const sitsOut = Boolean(state.playoff?.length) && !state.playoff?.includes(n);
    const note = noteOn(seat, sitsOut);
    return h(
      "li",
      { class: seat.left || sitsOut ? "out" : null, "aria-current": n === active && "true" },
      avatar(seat, n),
      h("span", { class: "name" }, nameTag(seat.name), n === you && spokenOnly(" (you)")),
      h(
        "span",
        { class: "standing" },
        standing(state, seat),
        note && h("span", { class: "note" }, isAway(seat) && icon("away"), h("span", {}, note)),
      ),
      seat.score === null
        ? h("span", { class: "score none", "aria-hidden": "true" }, "–")
        : h("span", { class: "score" }, spokenOnly("scored "), seat.score),
      boxes?.[n],
      personCover(room, seat),
    );
  });
  const size = cards.length > 4 ? "crowded" : cards.length > 2 ? "busy" : "roomy";
  return h(
    "ul",
    {
      class: `scoreboard ${boxes ? `with-boxes seats-${cards.length}` : size}`,
      "aria-label": "Scores",
    },
    cards,
  );
}

/**
 * @param {Seat} seat
 * @param {boolean} sitsOut
 */
function noteOn(seat, sitsOut) {
  // The state does not say whether they left or were kicked.
  if (seat.left) return "gone";
  if (seat.stand_in) return "stand-in";
  if (isAway(seat)) return "offline";
  return sitsOut ? "out" : "";
}

/**
 * @param {State} state
 * @param {Seat} seat
 */
function standing(state, { wins, total }) {
  if (ranksByTotal(state))
    return h("span", { class: "total" }, h("span", { class: "word" }, "Total "), total);
  const needed = Math.floor(state.rules.rounds / 2) + 1;
  const marks = Array.from({ length: needed }, (_, n) => h("i", { class: n < wins && "won" }));
  const label = `${count(wins, "round")} won of ${needed} needed`;
  return h("span", { class: "wins", role: "img", "aria-label": label }, marks);
}
