/** @import { Client } from "shutbox-client" */
import { download } from "../device/download.js";
import { forgetRoom } from "../device/recent.js";
import { load, save } from "../device/storage.js";
import { connection } from "../net/session.js";
import { count } from "../play/words.js";
import { button } from "../ui/buttons.js";
import { confirmed } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/notices.js";

const CONSEQUENCE =
  "Your statistics, Daily Box results and list of recent matches go for good, " +
  "and matches under way will not count. " +
  "Rooms keep their records and chat until they expire, and you get no second try at today’s box.";

/** @type {Record<string, string>} */
const WHY_LEFT_OUT = {
  not_kept: "that the server no longer keeps",
  too_big: "that did not fit, but can be opened under Recent matches",
  running: "still being played",
};

/** @param {() => void} onDeleted */
export function ownDataCard(onDeleted) {
  const outcome = h("div", { role: "status" });
  const exportData = async () => {
    const exported = await connection.client.exportData();
    const { player, stats, records, left_out } = exported;
    download("shutbox-data.json", { player, stats, records, left_out });
    fill(outcome, h("p", { class: "small" }, exportInWords(exported)));
    outcome.scrollIntoView({ block: "nearest" });
  };
  const deleteData = async () => {
    if (!(await confirmed("Delete your data?", CONSEQUENCE, "Delete for good"))) return;
    await connection.client.deleteData();
    forgetTries();
    toast("Your data is deleted.");
    onDeleted();
  };
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, "Your data"),
    h(
      "p",
      { class: "small muted" },
      "There is no account: all this belongs to a key that this browser keeps. " +
        "To take it along, use Play on another device in the menu.",
    ),
    h(
      "div",
      { class: "row" },
      button([icon("download"), "Export"], exportData),
      button([icon("bin"), "Delete"], deleteData, { class: "button danger" }),
    ),
    outcome,
  );
}

/** @param {Awaited<ReturnType<Client["exportData"]>>} exported */
function exportInWords({ stats, records, left_out: leftOut }) {
  /** @type {(number: number, why: string) => string} */
  const lacks = (number, why) =>
    number ? ` It lacks ${number} ${number === 1 ? "match" : "matches"} ${why}.` : "";
  const explained = Object.entries(WHY_LEFT_OUT).map(([code, words]) => ({
    number: leftOut.filter(({ why }) => why === code).length,
    words,
  }));
  const others = explained.reduce(
    (n, { number }) => n - number,
    stats.recent.length - records.length,
  );
  return (
    `The file has your statistics and ${count(records.length, "record")}.` +
    explained.map(({ number, words }) => lacks(number, words)).join("") +
    lacks(others, "and the server does not say why")
  );
}

/** The dice check keeps the rolls of each Daily Box with its seal. */
function forgetTries() {
  /** @type {{room: string, rolls?: unknown}[]} */
  const seals = load("seals", []);
  for (const { room, rolls } of seals) if (rolls) forgetRoom(room);
  save(
    "seals",
    seals.filter(({ rolls }) => !rolls),
  );
}
