/** @import { ChatSaid } from "shutbox-client" */
/** @import { Room } from "../net/room.js" */
import { playSound } from "../device/sound.js";
import { session } from "../net/session.js";
import { isolated } from "../play/words.js";
import { attempt, iconButton } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { fill, form, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { announce, toast } from "../ui/notices.js";

// The same width as in chat.css.
const WIDE = matchMedia("(min-width: 1000px)");
const QUICK_LINES = ["Good luck!", "Nice!", "So close!"];

/** A room's chat: beside the table where there is space, otherwise in a sheet. */
export class Chat {
  aside = h("aside", { class: "chat-aside card", "aria-label": "Chat" }, h("h2", {}, "Chat"));
  opener = iconButton("chat", "Chat", () => this.#open());

  #room;
  #unread = 0;
  #badge = h("span", { class: "badge", "aria-hidden": "true" });
  #lines = h("div", { class: "chat-lines", role: "group", "aria-label": "Messages", tabindex: 0 });
  #input = h("input", {
    "aria-label": "Message",
    placeholder: "Say something",
    autocomplete: "off",
    enterkeyhint: "send",
    dir: "auto",
  });
  #panel;

  /**
   * @param {Room} room
   * @param {AbortSignal} until
   */
  constructor(room, until) {
    this.#room = room;
    const quick = QUICK_LINES.map((text) => {
      const onclick = attempt(() => room.send("chat", { text }));
      return h("button", { type: "button", class: "button", onclick }, text);
    });
    const send = h("button", { class: "button felt-green", "aria-label": "Send" }, icon("send"));
    const entry = form(
      "field-row",
      attempt(() => this.#send()),
      this.#input,
      send,
    );
    this.#panel = h(
      "div",
      { class: "chat" },
      this.#lines,
      h("div", { class: "quick" }, quick),
      entry,
    );
    this.aside.append(this.#panel);
    this.opener.classList.add("chat-opener");
    this.opener.append(this.#badge);
    room.chatted.listen((line) => this.#hear(line), until);
    this.#draw();
  }

  isBeingTypedIn() {
    return document.activeElement === this.#input && this.#input.value !== "";
  }

  async #send() {
    const typed = this.#input.value;
    if (!typed.trim()) return;
    await this.#room.send("chat", { text: typed });
    if (this.#input.value.startsWith(typed))
      this.#input.value = this.#input.value.slice(typed.length);
  }

  #open() {
    this.#setUnread(0);
    openDialog("Chat", this.#panel).addEventListener("close", () => this.aside.append(this.#panel));
    this.#lines.scrollTop = this.#lines.scrollHeight;
  }

  /** @param {ChatSaid | null} line */
  #hear(line) {
    this.#draw();
    if (!line || line.player === session.playerId) return;
    const said = `${isolated(line.name)}: ${line.text}`;
    playSound("chat");
    if (WIDE.matches || this.#panel.closest("dialog")) return announce(said);
    toast(said);
    this.#setUnread(this.#unread + 1);
  }

  /** @param {number} unread */
  #setUnread(unread) {
    this.#unread = unread;
    this.#badge.textContent = unread > 9 ? "9+" : String(unread || "");
    this.opener.setAttribute("aria-label", unread ? `Chat, ${unread} unread` : "Chat");
  }

  #draw() {
    const view = this.#lines;
    const atEnd = view.scrollHeight - view.scrollTop - view.clientHeight < 80;
    const lines = this.#room.chat.map(({ line: { player, name, text } }) =>
      h(
        "p",
        { class: player === session.playerId ? "said mine" : "said" },
        h("bdi", { class: "speaker" }, name),
        h("span", { dir: "auto" }, text),
      ),
    );
    fill(view, lines.length ? lines : h("p", { class: "muted empty" }, "Nothing said yet."));
    if (atEnd) view.scrollTop = view.scrollHeight;
  }
}
