// Changes to the room itself, in sentences: its host, lock, chat, rules and match.

/** @import { Change } from "./change.js" */
import { ruleChanges } from "../play/rule-words.js";

const CHAT = {
  all: "opened chat to everyone",
  seated: "limited chat to seated players",
  off: "turned chat off",
};

/** @param {Change} change */
export function roomNews(change) {
  const { before, after, events, doer } = change;
  const rules = ruleChanges(before.rules, after.rules);
  return [
    rules.length > 0 && !change.isMine && `${doer} changed the rules. ${rules.join(" ")}`,
    before.locked !== after.locked &&
      (after.locked ? `${doer} locked the room to newcomers.` : `${doer} unlocked the room.`),
    before.chat !== after.chat && `${doer} ${CHAT[after.chat]}.`,
    events.some((event) => event.type === "match_ended" && event.stopped) &&
      `${doer} ended the match.`,
    hostNews(change),
  ].filter((text) => typeof text === "string");
}

/** @param {Change} change */
function hostNews(change) {
  const { before, after, me } = change;
  const sameOwner = before.owner === after.owner;
  if (before.host === after.host && sameOwner) return false;
  if (!after.host) return "The room has no host until someone takes a seat.";
  const mine = after.host === me;
  const host = change.name(after.host, "someone else");
  const is = mine ? "you are" : `${host} is`;
  const Is = mine ? "You are" : `${change.name(after.host, "Someone else")} is`;
  const owner = change.name(before.owner, "the owner");
  const Owner = change.name(before.owner, "The owner");
  if (!before.owner) return `${Is} now the host.`;
  if (!sameOwner) {
    if (change.left.includes(before.owner)) {
      return `${Owner} left, so ${is} ${before.host === after.host ? "the host for good" : "now the host"}.`;
    }
    if (change.missed) return `${Is} now the host.`;
    return `${before.owner === me ? "You" : Owner} handed the room to ${mine ? "you. You are now the host" : host}.`;
  }
  if (after.host === after.owner) return `${Is} the host again.`;
  if (before.host !== before.owner) return `${Is} now the host, until ${owner} is back.`;
  return `${Owner} is offline, so ${is} the host until they are back.`;
}
