/** @import { DailyStanding, MatchRecord, RoomEvent } from "shutbox-client" */
import { count, list, rollInWords } from "../play/words.js";
import { h } from "../ui/dom.js";

/**
 * What Sharp made of a day's rolls, beside what the player did.
 * @param {NonNullable<DailyStanding["sharp"]>} sharp
 * @param {number | null} ownScore
 * @param {MatchRecord | null} record
 */
export function sharpCard({ score, events }, ownScore, record) {
  const players = [{ name: "Sharp", score, moves: movesIn(events) }];
  if (record && ownScore !== null) {
    players.unshift({ name: "You", score: ownScore, moves: movesIn(record.events) });
  }
  const length = Math.max(...players.map(({ moves }) => moves.length));
  /** @type {(name: string | number, cells: HTMLElement[]) => HTMLElement} */
  const row = (name, cells) => h("tr", {}, h("th", { scope: "row" }, name), cells);
  const rows = Array.from({ length }, (_, n) =>
    row(
      n + 1,
      players.map(({ moves }) => h("td", {}, moves[n])),
    ),
  );
  const head = ["Roll", ...players.map(({ name }) => name)].map((name) =>
    h("th", { scope: "col" }, name),
  );
  return h(
    "section",
    { class: "card stack sharp" },
    h("h2", {}, score ? `Sharp scored ${score}` : "Sharp shut the box"),
    h(
      "p",
      {},
      "The best house bot had the same rolls, and never saw the next one. ",
      comparison(ownScore, score),
    ),
    h(
      "table",
      { class: "ledger", "aria-label": "Roll by roll" },
      h("thead", {}, h("tr", {}, head)),
      h("tbody", {}, rows),
      h(
        "tfoot",
        {},
        row(
          "Score",
          players.map((player) => h("td", {}, player.score)),
        ),
      ),
    ),
  );
}

/** @param {RoomEvent[]} events */
function movesIn(events) {
  return events.flatMap((event, n) => {
    if (event.type !== "rolled") return [];
    const then = events[n + 1];
    const move = then?.type === "shut" ? `Shut ${list(then.tiles)}` : "Stuck";
    return [[h("b", {}, move), " ", h("small", {}, `on ${rollInWords(event.dice)}`)]];
  });
}

/**
 * @param {number | null} own
 * @param {number} sharp
 */
function comparison(own, sharp) {
  if (own === null) return "";
  if (own === sharp) return "You matched it.";
  const margin = count(Math.abs(own - sharp), "point");
  return own < sharp ? `You beat it by ${margin}!` : `It beat you by ${margin}.`;
}
