// A user's program on a released JavaScript SDK: `sdk_tour.mjs SDK URL`.
import assert from "node:assert/strict";

const [sdk, url] = process.argv.slice(2);
const { Bot, connect } = await import(sdk);

async function playOut(room) {
  const isDue = (state) => room.myTurn || state.phase === "finished";
  while ((await room.until(isDue)).phase === "playing") {
    const turn = room.myTurn;
    await (turn.dice ? room.shut(turn.options[0]) : room.roll());
  }
}

const [ana, bo] = await Promise.all(["Ana", "Bo"].map((name) => connect(url, { name })));
assert.ok(ana.supports("together"));
for (const play of ["in_turn", "together"]) {
  const room = await ana.create({ rounds: 3, play });
  const theirs = await bo.join(room.code);
  const bot = new Bot(({ options }) => options[0], { name: "Robo", matches: 1, report() {} });
  const visit = bot.play(url, room.code);
  await room.addBot("sharp");
  await room.until(({ seats }) => seats.filter((seat) => seat.has_nonce).length === 3);
  await room.chat("你好");
  await room.start();
  await theirs.until((state) => state.phase === "playing");
  await Promise.all([playOut(room), playOut(theirs), visit]);
  const check = await theirs.checkDice();
  assert.ok(check.rolls > 0 && check.ownNonce && check.sealedFirst);
  assert.equal((await room.review()).review.seats.length, 4);
  assert.equal((await theirs.chatHistory())[0].text, "你好");
  assert.ok((await bo.myRooms()).some((each) => each.room === room.code));
  await room.kick(bo.player.id);
  assert.equal((await room.members()).banned[0].name, "Bo");
}
await playOut(await ana.daily());
assert.ok((await ana.dailyResult()).counted);
assert.equal((await ana.exportData()).records.length, 3);
await Promise.all([ana.close(), bo.close()]);
