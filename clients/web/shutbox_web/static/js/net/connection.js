/** @import { ReplyTo, Update, Welcome } from "shutbox-client" */
import { Signal } from "../signal.js";
import { hasCode, offline, Refusal, retryDelay } from "./refusal.js";

const COME_BACK = 1012;
const HEARTBEAT_MS = 5000;
const PONG_WAIT_MS = 5000;
const HELLO_WAIT_MS = 10_000;
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 5000;

/** @typedef {{name: string, token?: string}} Credentials */
/** @typedef {"idle" | "connecting" | "online" | "reconnecting"} Status */

/** One websocket that says hello, matches replies to commands, and comes back by itself. */
export class Connection {
  /** @type {Status} */
  status = "idle";
  /** @type {Signal} */
  statusChanged = new Signal();
  /** @type {Signal<Welcome>} */
  welcomed = new Signal();
  /** @type {Signal<Refusal>} The server will not take these credentials. */
  turnedAway = new Signal();
  /** @type {Signal<Update>} Replies too, so that updates are seen in the order they came. */
  updated = new Signal();
  /** @type {Signal<{room: string, message: string}>} */
  roomClosed = new Signal();

  #url;
  #credentials;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, {resolve: (reply: any) => void, reject: (error: Refusal) => void}>} */
  #waiting = new Map();
  #lastId = 0;
  #failures = 0;
  #clockOffset = 0;
  // What is due next: a ping, giving up on an answer, or another try.
  #timer = 0;

  /**
   * @param {string} url
   * @param {() => Credentials | null} credentials asked for at each hello
   */
  constructor(url, credentials) {
    this.#url = url;
    this.#credentials = credentials;
  }

  /** Start afresh, in no room. */
  open() {
    this.#failures = 0;
    this.#connect("connecting");
  }

  /** Find out now, as after a sleep, whether the link is alive. */
  wake() {
    if (this.status === "online") this.#ping();
    else if (this.status === "reconnecting" && !this.#socket) this.#connect("reconnecting");
  }

  serverTime() {
    return Date.now() + this.#clockOffset;
  }

  /**
   * @template {string} Type
   * @param {Type} type
   * @param {object} [fields]
   * @returns {Promise<ReplyTo<Type>>}
   */
  request(type, fields = {}) {
    return this.status === "online" ? this.#send(type, fields) : Promise.reject(offline());
  }

  /**
   * @template {string} Type
   * @param {Type} type
   * @param {object} fields
   * @returns {Promise<ReplyTo<Type>>}
   */
  #send(type, fields) {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      this.#waiting.set(id, { resolve, reject });
      this.#socket?.send(JSON.stringify({ type, id, ...fields }));
    });
  }

  /** @param {Status} status */
  #connect(status) {
    const credentials = this.#credentials();
    this.#hangUp(credentials ? status : "idle");
    if (!credentials) return;
    const socket = new WebSocket(this.#url, "shutbox.v1.json");
    socket.onopen = () => this.#sayHello(socket, credentials);
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.#retry(code === COME_BACK && !this.#failures ? 0 : null);
    this.#socket = socket;
    this.#schedule(() => this.#retry(), HELLO_WAIT_MS);
  }

  /**
   * @param {WebSocket} socket
   * @param {Credentials} credentials
   */
  async #sayHello(socket, credentials) {
    let welcome;
    try {
      welcome = await this.#send("hello", credentials);
    } catch (error) {
      if (socket !== this.#socket) return;
      if (!hasCode(error, "bad_message", "bad_token")) return this.#retry(retryDelay(error));
      this.#hangUp("idle");
      return this.turnedAway.emit(/** @type {Refusal} */ (error));
    }
    this.#setStatus("online");
    this.#ping();
    this.welcomed.emit(welcome);
  }

  // Browsers hide protocol pings, and a dead link may never close, so the page asks for itself.
  async #ping() {
    const socket = this.#socket;
    const sent = Date.now();
    this.#schedule(() => this.#retry(), PONG_WAIT_MS);
    const pong = await this.#send("ping", {}).catch(() => null);
    if (socket !== this.#socket) return;
    if (pong) this.#clockOffset = pong.time - (sent + Date.now()) / 2;
    this.#schedule(() => {
      // Only a link that has lasted counts as a success, or a flapping server would be hammered.
      this.#failures = 0;
      this.#ping();
    }, HEARTBEAT_MS);
  }

  /** @param {any} message */
  #receive(message) {
    const waiter = this.#waiting.get(message.re);
    this.#waiting.delete(message.re);
    if (message.type === "error") {
      const { code, retry_after: retryAfter, cause } = message;
      waiter?.reject(new Refusal(code, message.message, retryAfter ?? undefined, cause));
      return;
    }
    waiter?.resolve(message);
    if (message.type === "update") this.updated.emit(message);
    if (message.type === "room_closed") this.roomClosed.emit(message);
  }

  /** @param {number | null} [delay] null backs off */
  #retry(delay = null) {
    const backoff = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#hangUp("reconnecting");
    this.#schedule(
      () => this.#connect("reconnecting"),
      delay ?? backoff * (0.5 + Math.random() / 2),
    );
  }

  /** @param {Status} status */
  #hangUp(status) {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
    for (const waiter of this.#waiting.values()) waiter.reject(offline());
    this.#waiting.clear();
    this.#setStatus(status);
  }

  /**
   * @param {() => void} action
   * @param {number} ms
   */
  #schedule(action, ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }

  /** @param {Status} status */
  #setStatus(status) {
    if (status === this.status) return;
    this.status = status;
    this.statusChanged.emit();
  }
}
