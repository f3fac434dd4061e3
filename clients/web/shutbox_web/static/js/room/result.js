/** @import { MatchRecord, State } from "shutbox-client" */
/** @import { Room } from "../net/room.js" */
/** @import { Scene } from "../play/playback.js" */
import { reasonOf, retryDelay } from "../net/refusal.js";
import { session } from "../net/session.js";
import { Narrator } from "../play/words.js";
import { sleep } from "../signal.js";
import { checkDice } from "../trust/check.js";
import { sealsOf } from "../trust/seals.js";
import { avatar } from "../ui/avatar.js";
import { button } from "../ui/buttons.js";
import { fill, h, spokenOnly } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { announce, toast } from "../ui/notices.js";
import { diceReport } from "./dice-report.js";
import { nextMatchAction } from "./next-match.js";

const LATE_TAP_MS = 600;

/** A finished match: who won, every round's scores, the dice check and the rematch. */
export class Result {
  #room;
  #toLobby;
  #summary = h("p", { class: "muted" });
  #scores = h("div", { class: "score-sheet", role: "group", "aria-label": "Scores", tabindex: 0 });
  #report = h("section", { class: "card stack dice-report" }, h("h2", {}, "Checking the dice…"));
  #action = h("div", { class: "action-bar arriving" });

  /**
   * @param {Room} room
   * @param {State} state as the match ended; seats and rules may change afterwards
   * @param {AbortSignal} until
   * @param {{toLobby: () => void, toReview: () => void}} ways
   */
  constructor(room, state, until, { toLobby, toReview }) {
    const narrator = new Narrator(state, session.playerId);
    const trophy = state.winners.length && (!narrator.wasSolo() || state.last_turn?.score === 0);
    this.#room = room;
    this.#toLobby = toLobby;
    if (state.last_turn) fill(this.#summary, `Last turn: ${narrator.lastTurn(state.last_turn)}`);
    const medal = h("span", { class: "medal" }, icon(trophy ? "trophy" : "flag"));
    const review = button([icon("review"), "Review: luck or skill?"], toReview, {
      class: "button felt-green",
    });
    const scores = h("div", { class: "card stack" }, this.#scores, review);
    this.element = h(
      "div",
      { class: "result" },
      h("div", { class: "podium" }, medal, h("h1", {}, narrator.result()), this.#summary),
      h("div", { class: "columns" }, scores, this.#report),
      this.#action,
    );
    fill(this.#scores, scoreSheet(state, null));
    this.#check(state, narrator.result(), until);
    // A late tap meant for Continue would land on Rematch.
    setTimeout(() => this.#action.classList.remove("arriving"), LATE_TAP_MS);
  }

  /** @param {Scene} scene */
  show({ state }) {
    const lobby = button(this.#room.isHost ? "Players and rules" : "Lobby", this.#toLobby);
    fill(this.#action, lobby, nextMatchAction(this.#room, state));
  }

  /**
   * @param {State} state
   * @param {string} headline
   * @param {AbortSignal} until
   */
  async #check(state, headline, until) {
    const room = this.#room;
    // The room may already be in its next match, whose rolls say nothing about this one.
    const rollsSeen = room.state?.match === state.match ? [...room.rollsSeen] : [];
    while (!until.aborted) {
      try {
        const { record } = await room.send("replay", { match: state.match });
        const verdict = checkDice(record, sealsOf(room.code, state.match), rollsSeen);
        const end = record.events.find((event) => event.type === "match_ended");
        if (end?.reason === "forfeit") {
          this.#summary.textContent = "The match ended early because players left.";
        }
        fill(this.#scores, scoreSheet(state, record));
        fill(this.#report, diceReport(verdict, record));
        // A quick rematch may have taken this screen away, but the verdict must still be told.
        if (until.aborted) return toast(`Last match: ${headline} ${verdict.title}.`);
        return announce(`${verdict.title}.`);
      } catch (error) {
        const delay = retryDelay(error);
        fill(this.#report, h("h2", {}, "Dice not checked"), h("p", {}, reasonOf(error)));
        if (delay === null) return;
        await sleep(delay);
      }
    }
  }
}

/**
 * @param {State} state
 * @param {MatchRecord | null} record gives the columns of rounds, once it has come
 */
function scoreSheet({ seats, winners, rules }, record) {
  const rounds = record?.events.filter((event) => event.type === "round_ended") ?? [];
  const players = seats.slice(0, record?.seats.length).map((seat, n) => ({ seat, n }));
  const byTotal = (record?.rules ?? rules).format === "total" || players.length === 1;
  players.sort(
    (a, b) =>
      Number(winners.includes(b.n)) - Number(winners.includes(a.n)) ||
      Number(a.seat.left) - Number(b.seat.left) ||
      (byTotal ? 0 : b.seat.wins - a.seat.wins) ||
      a.seat.total - b.seat.total,
  );
  const head = h(
    "tr",
    {},
    h("th", { scope: "col" }, "Player"),
    rounds.map(({ round }) =>
      h("th", { scope: "col", "aria-label": `Round ${round}` }, `R${round}`),
    ),
    h("th", { scope: "col" }, byTotal ? "Total" : "Wins"),
  );
  const rows = players.map(({ seat, n }) => {
    const name = [avatar(seat, n), h("bdi", {}, seat.name), seat.left && h("small", {}, "left")];
    const scores = rounds.map((round) => {
      const won = players.length > 1 && round.winners.includes(n);
      const score = [round.scores[n] ?? "–", won && spokenOnly(", won")];
      return h("td", {}, h("span", { class: won && "won" }, score));
    });
    const standing = h("td", { class: "standing" }, byTotal ? seat.total : seat.wins);
    return h("tr", {}, h("th", { scope: "row" }, h("span", {}, name)), scores, standing);
  });
  return h("table", {}, h("thead", {}, head), h("tbody", {}, rows));
}
