/** @import { Rules, State } from "shutbox-client" */
/** @import { Room } from "../net/room.js" */
/** @import { Playback, Scene } from "../play/playback.js" */
import { dailyBanner } from "../daily/banner.js";
import { session } from "../net/session.js";
import { matchLength } from "../play/rule-words.js";
import { scoreToBeat } from "../play/seats.js";
import { Narrator } from "../play/words.js";
import { Box } from "../ui/box.js";
import { fill, h } from "../ui/dom.js";
import { Clock } from "./clock.js";
import { Controls } from "./controls.js";
import { joinCard } from "./invite.js";
import { listenForKeys } from "./keys.js";
import { Mover } from "./mover.js";
import { tableNotice } from "./notice.js";
import { otherWatchers } from "./queue.js";
import { scoreboard } from "./scoreboard.js";
import { idleSeat, isStoodInFor } from "./stand-ins.js";
import { hostButtons, seatBoxes } from "./tv.js";

const IDLE_CHECK_MS = 250;

/** A match in progress: the scores, the active box, and the controls. */
export class Table {
  #room;
  #box;
  #mover;
  #clock;
  #controls;
  #tv;
  /** @type {number | null} */
  #idle = null;
  /** @type {Scene | null} */
  #scene = null;
  #lastMove = "";
  #scores = h("div", { class: "scores" });
  #title = h("h1", {});
  #round = h("p", { class: "muted" });
  #toBeat = h("span", { class: "chip to-beat" });
  #notice = h("div", { class: "notice" });
  #caption = h("p", { class: "table-caption" });
  #hostButtons = h("div", { class: "row host-buttons" });

  /**
   * @param {Room} room
   * @param {Playback} playback
   * @param {Rules} rules
   * @param {boolean} tv whether to lay it out for people across a room
   * @param {AbortSignal} until
   */
  constructor(room, playback, rules, tv, until) {
    const mover = new Mover(room, () => this.#draw());
    /** @param {number} tile */
    const tap = (tile) => tile > rules.tiles || mover.tap(tile) || this.#box.shake(tile);
    this.#room = room;
    this.#tv = tv;
    this.#mover = mover;
    this.#box = new Box(rules.tiles, tap);
    this.#clock = new Clock(until);
    this.#controls = new Controls(room, playback, mover);
    const titles = h("div", { class: "titles" }, this.#title, this.#round);
    this.element = h(
      "div",
      { class: "table" },
      this.#scores,
      this.#notice,
      h("div", { class: "table-head" }, titles, this.#toBeat, this.#clock.element),
      this.#box.element,
      this.#caption,
      this.#controls.element,
      tv && [joinCard(room, until), this.#hostButtons],
    );
    // No update says that a seat has become idle.
    const timer = setInterval(() => idleSeat(room) !== this.#idle && this.#draw(), IDLE_CHECK_MS);
    until.addEventListener("abort", () => clearInterval(timer));
    // After a click on a tile, Space should still shut rather than press that tile again.
    this.element.addEventListener("mousedown", (event) => {
      if (!(event.target instanceof Element) || !event.target.closest(".tile, .controls, .cover"))
        return;
      event.preventDefault();
      this.focus();
    });
    const letters = { o: () => mover.roll(1), u: () => mover.undo(), h: () => mover.hint() };
    const main = () => this.#controls.pressMain();
    listenForKeys({ tile: tap, main, letters, afterShortcut: () => this.focus() }, until);
    playback.shown.listen(({ scene, event }) => {
      if (!event) return;
      if (event.type === "rolled") this.#box.dice.tumble(event.dice);
      this.#lastMove = new Narrator(scene.state, session.playerId).move(event) ?? "";
    }, until);
  }

  focus() {
    this.#controls.focus();
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    this.#mover.follow(scene);
    this.#draw();
  }

  #draw() {
    const scene = this.#scene;
    if (!scene) return;
    const { state, seat, open, dice, spent, ending } = scene;
    const { picks, turn } = this.#mover;
    const room = this.#room;
    const boxes = this.#tv ? seatBoxes(room, scene) : undefined;
    const narrator = new Narrator(state, session.playerId);
    const toBeat = scoreToBeat(state, seat);
    const toBeatLabel = state.rules.format === "total" ? "Best so far " : "To beat ";
    const stamp = ending && (open.length ? `Score ${ending.score}` : "Box shut!");
    const turnName = `${narrator.turn(seat)}${ending ? " is over" : ""}`;
    const title = ending?.round && !state.daily ? narrator.roundEnd(ending.round) : turnName;

    this.#idle = idleSeat(room);
    this.element.classList.toggle("mine", room.mySeats.includes(seat) && !ending);
    fill(
      this.#scores,
      state.daily ? dailyBanner(state.daily) : scoreboard(room, state, seat, narrator.you, boxes),
    );
    fill(this.#title, title.replace(/\.$/, ""));
    fill(this.#round, roundName(state, otherWatchers(room, state)));
    fill(this.#toBeat, toBeat !== null && !ending && [toBeatLabel, h("b", {}, toBeat)]);
    this.#clock.show(ending ? null : (state.turn?.deadline ?? null), turn !== null);
    this.#box.show({ open, dice, spent, stamp, picked: picks?.tiles, usable: picks?.usable });
    fill(this.#caption, this.#captionFor(scene, narrator));
    this.#caption.classList.toggle(
      "strong",
      Boolean(ending || this.#mover.remark || this.#idle === seat || isStoodInFor(room)),
    );
    this.#controls.show(scene);
    // Once the match is over, what is still being shown of it keeps its strip.
    fill(this.#notice, tableNotice(room, room.state?.turn ? room.state : state));
    if (this.#tv) fill(this.#hostButtons, hostButtons(room, room.state ?? state));
  }

  /**
   * @param {Scene} scene
   * @param {Narrator} narrator
   */
  #captionFor({ state, seat, open, dice, ending, settled }, narrator) {
    const { remark, picks, turn } = this.#mover;
    if (ending) return narrator.turnEnd({ seat, open, dice, score: ending.score });
    if (isStoodInFor(this.#room)) return "The table was waiting, so a stand-in is playing for you.";
    if (this.#idle === seat) return "No move for a while. A bot can stand in.";
    if (remark) return remark;
    if (picks) return picks.describe();
    if (!settled) return "";
    if (turn?.may_roll.includes(1)) return `${this.#lastMove} Roll two dice, or just one.`.trim();
    if (dice || open.length < state.rules.tiles) return this.#lastMove;
    if (state.last_turn) return narrator.lastTurn(state.last_turn);
    return turn ? "Roll the dice, then shut tiles that add up to the roll." : "";
  }
}

/**
 * @param {State} state
 * @param {number} watchers
 */
function roundName({ round, rules, playoff, seats, waiting, daily }, watchers) {
  if (daily) return "One try, with no undo or hints";
  const fixed = rules.format === "total" || seats.length === 1;
  const name = playoff?.length ? "Play-off" : `Round ${round}`;
  const length = fixed && !playoff?.length ? ` of ${rules.rounds}` : ` · ${matchLength(rules)}`;
  const crowd = waiting?.length ? `${waiting.length} queued` : watchers && `${watchers} watching`;
  return `${name}${length}${crowd ? ` · ${crowd}` : ""}`;
}
