// The wire's types, and the few that the schema has no name for.

import type * as wire from "./wire.js";

export type * from "./wire.js";

/** Under its own name it would hide TypeScript's `Record`. */
export type MatchRecord = wire.Record;
export type RoomEvent = wire.Update["events"][number];
export type Level = wire.AddBot["level"];

/** The commands whose reply is not an update. */
interface Replies {
  hello: wire.Welcome;
  ping: wire.Pong;
  hint: wire.HintGiven;
  chat_history: wire.ChatLines;
  members: wire.Members;
  replay: wire.Replayed;
  offer: wire.Ok;
  list_bots: wire.Bots;
  decline: wire.Ok;
  daily_result: wire.DailyReport;
  review: wire.Reviewed;
  stats: wire.StatsReport;
  export_data: wire.Exported;
  delete_data: wire.Ok;
}

export type ReplyTo<Type extends string> = Type extends keyof Replies ? Replies[Type] : wire.Update;
