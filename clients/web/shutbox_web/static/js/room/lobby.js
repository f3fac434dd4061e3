/** @import { Seat, State } from "shutbox-client" */
/** @import { Room } from "../net/room.js" */
/** @import { Scene } from "../play/playback.js" */
import { session } from "../net/session.js";
import { hasFreeSeat, isAway } from "../play/seats.js";
import { avatar } from "../ui/avatar.js";
import { attempt, button, iconButton } from "../ui/buttons.js";
import { fill, form, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { announce } from "../ui/notices.js";
import { openBotChoice } from "./bots.js";
import { invitation } from "./invite.js";
import { nextMatchAction } from "./next-match.js";
import { RulesCard } from "./rules.js";

/** Between matches: who plays, by which rules, and how to bring others in. */
export class Lobby {
  #room;
  #rules;
  #passing;
  #count = h("span", { class: "muted" });
  #faces = h("div", { class: "faces" });
  #seats = h("ul", { class: "seat-list" });
  #action = h("div", { class: "action-bar" });
  #localName = h("input", { id: "local-name", placeholder: "Their name", autocomplete: "off" });
  #localForm = form(
    "",
    attempt(() => this.#addLocal()),
    h("label", { for: "local-name" }, "Add a player on this device"),
    h("div", { class: "field-row" }, this.#localName, h("button", { class: "button" }, "Add")),
  );
  #addBot = button([icon("bot"), "Add a bot"], () => openBotChoice(this.#room));
  #askLocal = button([icon("phone"), "Share device"], () => {
    this.#passing = true;
    if (this.#room.state) this.#draw(this.#room.state);
    this.focus();
  });

  /**
   * @param {Room} room
   * @param {boolean} passing whether the players share this device, and so need no invitation
   */
  constructor(room, passing) {
    this.#room = room;
    this.#passing = passing;
    this.#rules = new RulesCard(room);
    const invite = h("section", { class: "card stack" }, h("h2", {}, "Invite friends"));
    invite.append(invitation(room.code));
    const players = h(
      "section",
      { class: "card stack" },
      h("div", { class: "card-head" }, h("h2", {}, "Players"), this.#count),
      this.#seats,
      this.#localForm,
      h("div", { class: "row" }, this.#addBot, this.#askLocal),
    );
    const setUp = h("div", { class: "stack" }, this.#rules.element, players);
    const columns = room.isHost && !passing ? [invite, setUp] : [setUp, invite];
    this.element = h(
      "div",
      { class: "lobby" },
      h(
        "div",
        { class: "lobby-head" },
        h("h1", {}, passing ? "Pass the phone" : "Lobby"),
        this.#faces,
      ),
      h("div", { class: "columns" }, columns),
      this.#action,
    );
  }

  focus() {
    if (this.#passing) this.#localName.focus();
  }

  /** @param {Scene} scene */
  show({ state }) {
    this.#draw(state);
  }

  /** @param {State} state */
  #draw(state) {
    const room = this.#room;
    const seats = state.seats.flatMap((seat, n) =>
      seat.left ? [] : [this.#seatRow(state, seat, n)],
    );
    const invited = (state.invited ?? []).map(({ name }) =>
      h(
        "li",
        { class: "muted" },
        h("span", { class: "avatar" }, icon("clock")),
        h("span", { class: "who" }, h("bdi", {}, name), h("small", {}, "Invited")),
      ),
    );
    const watching = state.watchers ? ` · ${state.watchers} watching` : "";
    const mayAdd = hasFreeSeat(state) && room.mySeats.length > 0;
    this.#count.textContent = `${seats.length} of ${state.rules.max_seats}${watching}`;
    fill(this.#seats, seats, invited);
    fill(
      this.#faces,
      state.seats.map((seat, n) => !seat.left && avatar(seat, n)),
    );
    this.#addBot.hidden = !mayAdd || !room.isHost;
    this.#askLocal.hidden = !mayAdd || this.#passing;
    this.#localForm.hidden = !mayAdd || !this.#passing;
    this.#rules.show(state.rules);
    fill(this.#action, nextMatchAction(room, state));
  }

  /**
   * @param {State} state
   * @param {Seat} seat
   * @param {number} number
   */
  #seatRow(state, seat, number) {
    const mine = seat.player === session.playerId;
    const notes = [
      mine && (seat.local ? "On this device" : "You"),
      !mine && seat.local && "Shares a device",
      seat.player === state.host && seat.player && !seat.local && "Host",
      seat.kind === "house" && "House bot",
      seat.kind === "bot" && "Online bot",
      isAway(seat) && "Offline",
    ].filter(Boolean);
    const ownSeat = mine && !seat.local;
    const removable = this.#room.isHost ? !ownSeat : mine;
    const remove = () => this.#room.send("remove_seat", { seat: number, name: seat.name });
    return h(
      "li",
      {},
      avatar(seat, number),
      h("span", { class: "who" }, h("bdi", {}, seat.name), h("small", {}, notes.join(" · "))),
      removable &&
        iconButton("close", ownSeat ? "Give up your seat" : `Remove ${seat.name}`, remove),
    );
  }

  async #addLocal() {
    const name = this.#localName.value.trim() || `Player ${this.#room.mySeats.length + 1}`;
    await this.#room.send("add_local", { name });
    this.#localName.value = "";
    announce(`${name} sat down.`);
  }
}
