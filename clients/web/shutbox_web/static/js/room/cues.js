// Everything a room says besides what it draws: announcements, sounds, the title, toasts.

/** @import { RoomEvent, State } from "shutbox-client" */
/** @import { Room } from "../net/room.js" */
/** @import { Playback, Scene } from "../play/playback.js" */
import { playSound, vibrate } from "../device/sound.js";
import { session } from "../net/session.js";
import { isAway, scoreToBeat, seatsOf } from "../play/seats.js";
import { isolated, list, Narrator } from "../play/words.js";
import { confetti } from "../ui/confetti.js";
import { announce, toast } from "../ui/notices.js";

/**
 * @param {Room} room
 * @param {Playback} playback
 * @param {AbortSignal} until
 */
export function giveCues(room, playback, until) {
  let lastMoment = "";
  playback.shown.listen(({ scene, event }) => {
    cueMoment(scene);
    if (event) cueEvent(event, scene);
  }, until);

  /** @param {Scene} scene */
  function cueMoment(scene) {
    const { phase, match, round, turn } = scene.state;
    const moment = `${phase} ${match} ${round} ${scene.seat}`;
    if (moment === lastMoment) return;
    if (turn) cueTurn(scene);
    else if (phase === "finished" && lastMoment.startsWith("playing")) cueResult(scene.state);
    const place = scene.state.daily ? "Daily Box" : room.code;
    document.title = `${turn && isMine(scene) ? "● Your turn" : place} · Shut the Box`;
    lastMoment = moment;
  }

  /** @type {State | undefined} */
  let before;
  room.updated.listen(({ state, events }) => {
    if (before) comingsAndGoings(before, state);
    for (const event of events) {
      if (event.type !== "bot_declined") continue;
      toast(`${isolated(event.name)} will not play: ${event.reason}`);
    }
    before = state;
  }, until);
}

/** @param {Scene} scene */
function isMine({ state, seat }) {
  return seatsOf(state, session.playerId).includes(seat);
}

/**
 * @param {RoomEvent} event
 * @param {Scene} scene
 */
function cueEvent(event, scene) {
  const narrator = new Narrator(scene.state, session.playerId);
  const move = narrator.move(event);
  if (move) {
    const tellOpen = event.type !== "rolled" && isMine(scene) && scene.open.length > 0;
    announce(tellOpen ? `${move} Open: ${list([...scene.open].sort((a, b) => a - b))}.` : move);
    playSound(event.type === "rolled" ? "roll" : "shut");
  } else if (event.type === "turn_ended") {
    announce(narrator.turnEnd({ ...event, dice: scene.dice }));
    if (scene.ending?.round) announce(narrator.roundEnd(scene.ending.round));
    playSound(event.open.length ? "stuck" : "win");
    if (!event.open.length) confetti();
  } else if (event.type === "round_ended") announce(narrator.roundEnd(event));
}

/** @param {Scene} scene */
function cueTurn(scene) {
  const { state, seat } = scene;
  const toBeat = scoreToBeat(state, seat);
  const turn = new Narrator(state, session.playerId).turn(seat);
  announce(`${turn}. Round ${state.round}.${toBeat === null ? "" : ` Score to beat: ${toBeat}.`}`);
  if (!isMine(scene) || state.seats.length === 1) return;
  playSound("turn");
  vibrate();
}

/** @param {State} state */
function cueResult(state) {
  const won = seatsOf(state, session.playerId).some((seat) => state.winners.includes(seat));
  if (!won || state.seats.length === 1) return;
  playSound("win");
  confetti();
}

/**
 * The server sends no event for these.
 * @param {State} before
 * @param {State} after
 */
function comingsAndGoings(before, after) {
  const me = session.playerId;
  /** @param {State} state */
  const others = (state) => state.seats.filter((seat) => !seat.left && seat.player !== me);
  /** @param {State["seats"][number]} seat */
  const key = ({ player, local, name }) => (player && !local ? player : `${player} ${name}`);
  const earlier = new Map(others(before).map((seat) => [key(seat), seat]));
  /** @type {(seat: State["seats"][number], text: string) => void} */
  const tell = (seat, text) => (seat.kind === "house" ? announce(text) : toast(text));
  for (const seat of others(after)) {
    const was = earlier.get(key(seat));
    const name = isolated(seat.name);
    earlier.delete(key(seat));
    if (!was) tell(seat, `${name} sat down.`);
    else if (isAway(seat) !== isAway(was))
      announce(`${name} is ${isAway(seat) ? "offline" : "back"}.`);
    else if (seat.stand_in && !was.stand_in) announce(`A bot stands in for ${name}.`);
  }
  for (const seat of earlier.values()) tell(seat, `${isolated(seat.name)} left.`);
  if (seatsOf(before, me).length && !seatsOf(after, me).length) toast("You are now watching.");
  if (after.host === me && before.host !== me) toast("You are now the host.");
  if (after.host !== me && JSON.stringify(before.rules) !== JSON.stringify(after.rules)) {
    toast("The host changed the rules.");
  }
}
