"""The Daily Box: playing it, and how the day stands."""

import msgspec

from shutbox_game import daily, dice
from shutbox_game.events import TurnEnded
from shutbox_game.refusal import Refusal
from shutbox_game.solver import solver_for
from shutbox_game.strategies import SHARP
from shutbox_protocol import commands
from shutbox_server.commands.membership import Entering
from shutbox_server.live.audience import Update
from shutbox_server.live.member import Member, store_unavailable
from shutbox_server.live.queue import LiveRoom
from shutbox_server.live.rooms import Hub
from shutbox_server.live.timer import solve
from shutbox_server.results.tally import Record, scores_of, spread_view
from shutbox_server.room import daily as daily_room
from shutbox_server.room.days import day_name, day_number
from shutbox_server.room.model import Change, Room
from shutbox_server.store.base import StoreUnavailable


async def play(hub: Hub, sender: Member, command: commands.Daily) -> None:
    day = daily.day_of(hub.now())
    if sender.allowance and await hub.books.daily.room(day, sender.player.id) is None:
        sender.allowance.address.new_rooms.take()
    await Try(sender, command, day, await hub.books.daily.draw_seed(day)).go_to_room(hub)


class Try(Entering[commands.Daily]):
    def __init__(self, sender: Member, command: commands.Daily, day: int, seed: bytes) -> None:
        super().__init__(sender, command)
        self._day, self._seed = day, seed

    async def go_to_room(self, hub: Hub, taken: str | None = None) -> None:
        try:
            code = await hub.books.daily.claim_room(self._day, self.sender.player.id, taken)
        except StoreUnavailable:
            self.refuse(store_unavailable())
        else:
            hub.room(code).submit(self)

    def found(self, live: LiveRoom, room: Room | None) -> Room | None:
        player = self.sender.player
        if room is not None and (room.day != self._day or room.host != player.id):
            live.hub.tasks.spawn(self.go_to_room(live.hub, live.journal.code))
            return None
        self.reserve(live)
        return room or daily_room.create(player, self._day, self._seed)

    def apply(self, live: LiveRoom, room: Room, now: int) -> Change:
        return daily_room.enter(room, self.sender.player, now)

    def announce(self, live: LiveRoom, update: Update) -> None:
        live.audience.add(self.sender)
        self.release()
        super().announce(live, update)

    async def finish(self, live: LiveRoom, announced: bool) -> None:
        if not announced:
            self.admit(live, live.update(()))


async def result(hub: Hub, sender: Member, command: commands.DailyResult) -> dict[str, object]:
    books, player, today = hub.books, sender.player.id, daily.day_of(hub.now())
    day = today if command.day is None else day_number(command.day)
    if day > today:
        raise Refusal("wrong_phase", f"The box of {command.day} is not out yet.")
    over, seed, room = day < today, await books.daily.seed(day), await books.daily.room(day, player)
    record = await books.record(room, 1) if room else None
    if record and (record["daily"], record["seats"][0]["player"]) != (day_name(day), player):
        record = None
    if record:
        await books.book(record)  # it may have finished this moment, on another node
    days = (await books.players.tally(player)).days
    score = scores_of(record, 0)[0] if record else days.get(day)
    counted = daily.day_of(record["ended"]) <= day if record else day in days
    spread = await books.daily.spread(day)
    place = (
        1 + sum(n for s, n in spread.items() if s < score)
        if counted and score is not None
        else None
    )
    streak = daily.streak(days, today)
    standing = {
        "day": day_name(day),
        "ends": (day + 1) * daily.DAY_MS,
        "over": over,
        "commitment": dice.commitment(seed) if seed else None,
        "seed": seed.hex() if seed and over else None,
        "room": room,
        "score": score,
        "counted": counted,
        "streak": streak,
        "players": sum(spread.values()),
        "spread": spread_view(spread) if over or score is not None else [],
        "place": place,
        "share": _share(record, daily.streak(days, day)) if record and counted else None,
        "sharp": await _sharp(seed) if seed and over else None,
    }
    return {"type": "daily_result", "result": standing}


def _share(record: Record, streak: int) -> str:
    """The squares count the tiles; which tiles they were would give the rolls away."""
    ended = next(event for event in record["events"] if event["type"] == "turn_ended")
    squares = "🟫" * (daily.RULES.tiles - len(ended["open"])) + "⬜" * len(ended["open"])
    outcome = f"Score {ended['score']}" if ended["score"] else "I shut the box!"
    run = f" · {streak} days in a row" if streak > 1 else ""
    return f"Shutbox Daily Box {record['daily']}\n{squares}\n{outcome}{run}"


async def _sharp(seed: bytes) -> dict[str, object]:
    await solve(solver_for(daily.RULES, "low_score"))
    events = daily.play(seed, SHARP)
    score = next(event.score for event in events if isinstance(event, TurnEnded))
    return {"score": score, "events": msgspec.to_builtins(events)}
