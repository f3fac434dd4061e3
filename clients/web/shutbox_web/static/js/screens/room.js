/** @import { State } from "shutbox-client" */
/** @import { Scene } from "../play/playback.js" */
import { dailyRoute, roomRoute } from "../device/links.js";
import { Room } from "../net/room.js";
import { session } from "../net/session.js";
import { Playback } from "../play/playback.js";
import { Chat } from "../room/chat.js";
import { giveCues } from "../room/cues.js";
import { openInvite } from "../room/invite.js";
import { Lobby } from "../room/lobby.js";
import { Result } from "../room/result.js";
import { RoomReview } from "../room/review.js";
import { ruleList } from "../room/rules.js";
import { Table } from "../room/table.js";
import { homeLink, topBar } from "../ui/bar.js";
import { button, iconButton } from "../ui/buttons.js";
import { closeDialogs, confirmed, openDialog } from "../ui/dialog.js";
import { focusHeading, h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { lessons } from "./how-to-play.js";
import { openMenu } from "./menu.js";
import { messageScreen } from "./message.js";

/** @typedef {{element: HTMLElement, show: (scene: Scene) => void, focus?: () => void}} View */

/**
 * A room: its lobby, table, result or review, with the chat beside it.
 * @param {string} code
 * @param {URLSearchParams} query
 * @param {AbortSignal} until
 */
export function roomScreen(code, query, until) {
  history.replaceState(history.state, "", roomRoute(code));
  const room = new Room(code, until);
  const playback = new Playback(() => session.playerId, room.over);
  const chat = new Chat(room, until);
  const stage = h("main", { class: "stage" }, h("h1", { class: "waiting" }, "Finding your room…"));
  const bar = topBar(until, {
    start: homeLink(),
    end: [chat.opener, iconButton("menu", "Menu", () => openRoomMenu(room))],
  });
  const screen = h("div", { class: "screen" }, bar, h("div", { class: "room" }, stage, chat.aside));

  /** @type {{key: string, view: View, life: AbortController} | undefined} */
  let current;
  // The finished match whose result the player has left for the lobby.
  let dismissed = 0;
  const redraw = () => playback.scene && show(playback.scene);
  // The review is a step in the history, so that Back leaves it, but it keeps the player in the
  // room, where a rematch may start.
  addEventListener("popstate", () => location.hash === roomRoute(code) && redraw(), {
    signal: room.over,
  });

  /**
   * @param {string} kind
   * @param {State} state
   * @param {AbortSignal} life
   * @returns {View}
   */
  const build = (kind, state, life) => {
    if (kind === "playing") return new Table(room, playback, state.rules, life);
    if (kind === "lobby") return new Lobby(room, query.has("pass"));
    if (kind === "review") return new RoomReview(room, state.match, life);
    return new Result(room, state, life, {
      toLobby() {
        dismissed = state.match;
        redraw();
      },
      toReview() {
        history.pushState({ reviewing: state.match }, "");
        redraw();
      },
    });
  };

  /** @param {Scene} scene */
  const show = (scene) => {
    const { phase, match, rules, daily } = scene.state;
    if (daily && phase === "finished") return location.replace(dailyRoute(daily));
    screen.classList.toggle("solitary", Boolean(daily));
    chat.opener.hidden = Boolean(daily);
    if (!current && satDownAfterTheMatch(room, scene.state)) dismissed = match;
    const afterwards = history.state?.reviewing === match ? "review" : "finished";
    const kind = phase !== "finished" ? phase : dismissed === match ? "lobby" : afterwards;
    const key = `${kind} ${match} ${kind === "playing" && rules.tiles}`;
    if (current?.key === key) return current.view.show(scene);
    current?.life.abort();
    const life = new AbortController();
    const view = build(kind, scene.state, life.signal);
    current = { key, view, life };
    stage.replaceChildren(view.element);
    view.show(scene);
    scrollTo(0, 0);
    const typing = chat.isBeingTypedIn();
    if (kind === "playing" && !typing) closeDialogs();
    if (!typing && !document.querySelector("dialog[open]")) {
      focusHeading();
      view.focus?.();
    } else if (kind === "finished") toast(stage.querySelector("h1")?.textContent ?? "");
  };

  room.over.addEventListener("abort", () => current?.life.abort());
  playback.shown.listen(({ scene }) => show(scene));
  giveCues(room, playback, until);
  room.updated.listen((update) => playback.add(update, room.catchingUp));
  room.noticed.listen(toast);
  room.ended.listen((reason) => {
    const title = room.state ? "No longer in this room" : "Cannot join this room";
    closeDialogs();
    document.title = "Shut the Box";
    screen.replaceChildren(messageScreen(title, reason));
    focusHeading();
  });
  return screen;
}

/**
 * @param {Room} room
 * @param {State} state
 */
function satDownAfterTheMatch({ mySeats }, { phase, last_round: round }) {
  return phase === "finished" && round !== null && mySeats[0] >= round.scores.length;
}

/** @param {Room} room */
function openRoomMenu(room) {
  const { code, state } = room;
  const howToPlay = button("How to play", () => openDialog("How to play", lessons()));
  if (state?.daily) return openMenu({ code, actions: [howToPlay] });
  const actions = [
    button("Invite", () => openInvite(code)),
    state && button("Room rules", () => openDialog("Room rules", ruleList(state.rules))),
    howToPlay,
    state && button("Leave room", () => leave(room)),
  ];
  openMenu({ code, actions });
}

/** @param {Room} room */
async function leave(room) {
  const forfeits = room.state?.phase === "playing" && room.mySeats.length > 0;
  const warning = "You give up this match. To come back to it later, just close the page instead.";
  if (forfeits && !(await confirmed("Leave the match?", warning, "Leave"))) return;
  await room.send("leave");
  location.hash = "#/";
}
