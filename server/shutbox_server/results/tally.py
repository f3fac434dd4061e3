"""A player's statistics as a value, and how one match adds to them."""

from collections import Counter
from typing import Any, get_args

import msgspec
from msgspec import Struct

from shutbox_game import daily
from shutbox_game.events import Rolled, Shut, TurnEnded
from shutbox_protocol.statistics import (
    Against,
    DailyScore,
    RecentMatch,
    ScoreCount,
    Statistics,
    StatsRow,
)
from shutbox_server.journal.records import Record
from shutbox_server.room.days import day_name, day_number

RECENT_MATCHES = 20

_SUMMED_UP = ("room", "match", "ended", "daily", "winners")


class Row(Struct):
    tiles: int
    scoring: str
    against: str
    matches: int = 0
    wins: int = 0
    losses: int = 0
    streak: int = 0
    best_streak: int = 0
    spread: dict[int, int] = msgspec.field(default_factory=dict)

    def add(self, scores: list[int], won: bool | None) -> None:
        self.matches += 1
        self.spread = dict(Counter(self.spread) + Counter(scores))
        if won is not None:
            self.wins += won
            self.losses += not won
            self.streak = self.streak + 1 if won else 0
            self.best_streak = max(self.best_streak, self.streak)

    def view(self) -> StatsRow:
        turns, total = sum(self.spread.values()), sum(s * n for s, n in self.spread.items())
        counts: dict[str, Any] = msgspec.structs.asdict(self)
        counts["spread"] = spread_view(self.spread)
        return StatsRow(
            **counts,
            turns=turns,
            mean=total / turns if turns else None,
            best=min(self.spread, default=None),
            shut=self.spread.get(0, 0),
        )


class Tally(Struct):
    rows: list[Row] = msgspec.field(default_factory=list)
    recent: list[dict[str, Any]] = msgspec.field(default_factory=list)  # each a RecentMatch
    days: dict[int, int] = msgspec.field(default_factory=dict)
    matches: int = msgspec.field(default=0, name="booked")
    erased_at: int = 0

    def add(self, record: Record, seat: int) -> None:
        self.matches += 1
        scores, played = _own_play(record, seat)
        day = counted_day(record)
        counted = played and seat not in record.uncounted and not (record.daily and day is None)
        self._remember(record, seat, counted)
        if not counted:
            return
        if day is not None:
            self.days[day] = scores[0]
        won = seat in record.winners if len(record.seats) > 1 else None
        for against in ("all", *_opponents(record, seat)):
            self._row(record.rules.tiles, record.rules.scoring, against).add(scores, won)

    def view(self, today: int) -> Statistics:
        order = get_args(Against)
        rows = sorted(
            self.rows,
            key=lambda r: (r.tiles, r.scoring != "sum", r.scoring, order.index(r.against)),
        )
        days = sorted(self.days.items(), reverse=True)
        return Statistics(
            rows=[row.view() for row in rows],
            recent=[RecentMatch(**each) for each in self.recent],
            days=[DailyScore(day=day_name(day), score=score) for day, score in days],
            daily_streak=daily.streak(self.days, today),
            best_daily_streak=daily.best_streak(self.days),
        )

    def _row(self, *key: Any) -> Row:
        for row in self.rows:
            if (row.tiles, row.scoring, row.against) == key:
                return row
        self.rows.append(Row(*key))
        return self.rows[-1]

    def _remember(self, record: Record, seat: int, counted: bool) -> None:
        summary = {name: getattr(record, name) for name in _SUMMED_UP}
        summary |= {"tiles": record.rules.tiles, "scoring": record.rules.scoring, "seat": seat}
        summary |= {
            "names": [each.name for each in record.seats],
            "scores": scores_of(record, seat),
            "counted": counted,
        }
        self.recent = sorted([summary, *self.recent], key=lambda each: -each["ended"])
        del self.recent[RECENT_MATCHES:]


def spread_view(spread: dict[int, int]) -> list[ScoreCount]:
    return [ScoreCount(score=score, count=count) for score, count in sorted(spread.items())]


def scores_of(record: Record, seat: int) -> list[int]:
    return [e.score for e in record.events if type(e) is TurnEnded and e.seat == seat]


def counted_day(record: Record) -> int | None:
    """The day of a Daily Box that was finished in time."""
    day = day_number(record.daily) if record.daily else None
    return day if day is not None and daily.day_of(record.ended) <= day else None


def _own_play(record: Record, seat: int) -> tuple[list[int], bool]:
    """The scores of turns without a server's move; and False if the server made every move."""
    scores, autos, helped = [], set(), False
    for event in record.events:
        if (type(event) is Rolled or type(event) is Shut) and event.seat == seat:
            autos.add(event.auto)
            helped |= event.auto
        elif type(event) is TurnEnded and event.seat == seat:
            scores += [] if helped else [event.score]
            helped = False
    return scores, autos != {True}


def _opponents(record: Record, seat: int) -> set[str]:
    others = [each for number, each in enumerate(record.seats) if number != seat]
    kinds = {each.level or ("bots" if each.kind == "bot" else "people") for each in others}
    return kinds or {"daily" if record.daily else "alone"}
