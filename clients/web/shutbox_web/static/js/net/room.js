/** @import { ChatSaid, ReplyTo, RoomEvent, State, Update } from "shutbox-client" */
import { forgetRoom, knownRoom, rememberRoom } from "../device/recent.js";
import { seatsOf } from "../play/seats.js";
import { Signal, sleep } from "../signal.js";
import { forgetLaterSeals, noteDailyTry, noteSeal, sendNonce } from "../trust/seals.js";
import { hasCode, reasonOf, Refusal, retryDelay } from "./refusal.js";
import { Roster } from "./roster.js";
import { connection, session } from "./session.js";

const NONCE_WAIT_MS = 1200;
const POLL_MS = 50;

/** This page's membership of one room, kept up across reconnects until `until` aborts. */
export class Room {
  /** @type {State | null} */
  state = null;
  /** @type {{seq: number, line: ChatSaid}[]} */
  chat = [];
  /** @type {RoomEvent[]} What the page was shown of this match, chat aside. */
  eventsSeen = [];
  /** @type {Signal<Update>} */
  updated = new Signal();
  /** @type {Signal<ChatSaid | null>} A new line, or null when earlier ones have arrived. */
  chatted = new Signal();
  /** @type {Signal<{reason: string, cause?: string | null}>} The membership is over. */
  ended = new Signal();
  /** @type {Signal<string>} */
  noticed = new Signal();

  /** @type {{since?: number, mark?: string}} */
  #position = {};
  #chatHistorySeq = -1;
  #joined = false;
  #joins = 0;
  #nonceInFlight = false;
  #over = new AbortController();

  /**
   * @param {string} code
   * @param {AbortSignal} until
   */
  constructor(code, until) {
    this.code = code;
    this.roster = new Roster(code);
    const { signal } = this.#over;
    until.addEventListener("abort", () => {
      this.#over.abort();
      // Only a new connection stops being present in a room without giving up the seat.
      connection.open();
    });
    connection.welcomed.listen(() => this.#join(), signal);
    connection.statusChanged.listen(() => (this.#joined = false), signal);
    connection.updated.listen((update) => update.room === code && this.#apply(update), signal);
    connection.roomClosed.listen(
      ({ room, message }) => room === code && this.#end(message),
      signal,
    );
    if (connection.status === "online") this.#join();
  }

  get mySeats() {
    return this.state ? seatsOf(this.state, session.playerId) : [];
  }

  get rollsSeen() {
    return this.eventsSeen.filter((event) => event.type === "rolled");
  }

  /** Aborts when the membership ends, or the page moves on. */
  get over() {
    return this.#over.signal;
  }

  /** Whether an update that arrives now tells of what happened while this page was away. */
  get catchingUp() {
    return !this.#joined;
  }

  get isHost() {
    return this.state?.host === session.playerId;
  }

  /**
   * @template {string} Type
   * @param {Type} type
   * @param {object} [fields]
   * @returns {Promise<ReplyTo<Type>>}
   */
  async send(type, fields = {}) {
    try {
      return await connection.request(type, { room: this.code, ...fields });
    } catch (error) {
      if (hasCode(error, "unavailable")) this.#join();
      throw error;
    }
  }

  /**
   * Make a move, however many tries it takes. Its step keeps it from being made twice.
   * @param {"roll" | "shut" | "undo"} type
   * @param {number} step
   * @param {object} [fields]
   */
  async move(type, step, fields = {}) {
    while (!this.over.aborted && this.state?.turn?.step === step) {
      if (!this.#joined) {
        await sleep(POLL_MS);
        continue;
      }
      try {
        await this.send(type, { ...fields, step });
        return;
      } catch (error) {
        if (hasCode(error, "stale")) return;
        const delay = retryDelay(error);
        if (delay === null) throw error;
        if (hasCode(error, "unavailable")) this.noticed.emit("The server is busy. Trying again…");
        await sleep(delay);
      }
    }
  }

  /** Start a match, after a moment for everyone's share of the dice to come in. */
  async start() {
    const missing = () =>
      this.state?.seats.some((seat) => seat.player && seat.online && !seat.left && !seat.has_nonce);
    for (let waited = 0; waited < NONCE_WAIT_MS && missing(); waited += POLL_MS) {
      await sleep(POLL_MS);
    }
    await this.send("start");
  }

  async #join() {
    const attempt = ++this.#joins;
    // Only the first visit takes a seat; coming back must not undo a removal.
    let watch = Boolean(this.state ?? knownRoom(this.code));
    while (attempt === this.#joins && !this.over.aborted) {
      try {
        await connection.request("join", { room: this.code, watch, ...this.#position });
        this.#joined = true;
        return this.#loadChat();
      } catch (error) {
        if (hasCode(error, "offline")) return;
        const delay = retryDelay(error);
        if (delay !== null) await sleep(delay);
        else if (watch || !hasCode(error, "room_full")) {
          return this.#end(reasonOf(error), error instanceof Refusal ? error.cause : null);
        } else {
          watch = true;
          this.noticed.emit("Every seat is taken, so you are watching.");
        }
      }
    }
  }

  /** @param {Update} update */
  #apply(update) {
    if (update.left?.includes(session.playerId)) {
      const kicked = update.kicked?.includes(session.playerId);
      return this.#end("You have left this room.", kicked ? "kicked" : null);
    }
    this.state = update.state;
    this.roster.note(update);
    this.#position = { since: update.seq, mark: update.mark };
    if (update.reset) {
      this.eventsSeen = [];
      this.chat = [];
      this.#chatHistorySeq = -1;
      this.#loadChat();
      this.noticed.emit("The room has been reloaded from the server. This is how it stands.");
    }
    for (const event of update.events) {
      if (event.type === "match_started") this.eventsSeen = [];
      if (event.type !== "chat") this.eventsSeen.push(event);
      else if (update.seq > this.#chatHistorySeq) this.#hear(update.seq, event);
    }
    const { state } = update;
    // A Daily Box has no next match, and its own place on the first screen.
    if (state.daily) noteDailyTry(this.code, state, this.rollsSeen);
    else {
      const seal = noteSeal(this.code, state);
      if (update.reset) forgetLaterSeals(seal);
      if (state.phase !== "playing") this.#prepareNextMatch(state);
      this.#remember(state);
    }
    this.updated.emit(update);
  }

  /** @param {State} state */
  async #prepareNextMatch(state) {
    if (this.#nonceInFlight || !this.mySeats.length) return;
    this.#nonceInFlight = true;
    // A failure needs no word here: the dice check says if this device's share was not in.
    await sendNonce(this.code, state).catch(reasonOf);
    this.#nonceInFlight = false;
    const now = this.state;
    if (now && now.phase !== "playing" && now.commitment !== state.commitment) {
      this.#prepareNextMatch(now);
    }
  }

  /**
   * @param {number} seq
   * @param {ChatSaid} line
   */
  #hear(seq, line) {
    this.chat = [...this.chat, { seq, line }].slice(-session.limits.chat_lines_kept);
    this.chatted.emit(line);
  }

  async #loadChat() {
    const history = await connection.request("chat_history", { room: this.code }).catch(() => null);
    if (!history) return;
    const { seq, lines } = history;
    this.#chatHistorySeq = seq;
    this.chat = [...lines.map((line) => ({ seq, line })), ...this.chat.filter((c) => c.seq > seq)];
    this.chatted.emit(null);
  }

  /** @param {State} state */
  #remember({ phase, seats, owner, waiting = [] }) {
    rememberRoom({
      code: this.code,
      phase,
      names: seats.filter((seat) => !seat.left).map((seat) => seat.name),
      seated: this.mySeats.length > 0,
      owned: owner === session.playerId,
      queued: waiting.some(({ player }) => player === session.playerId),
    });
  }

  /**
   * @param {string} reason
   * @param {string | null} [cause]
   */
  #end(reason, cause) {
    this.#over.abort();
    forgetRoom(this.code);
    this.ended.emit({ reason, cause });
  }
}
