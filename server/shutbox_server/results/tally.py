"""A player's statistics as a value, and how one match adds to them."""

from collections import Counter
from typing import Any, get_args

import msgspec
from msgspec import Struct

from shutbox_game import daily
from shutbox_protocol.statistics import Against
from shutbox_server.room.days import day_name, day_number

RECENT_MATCHES = 20

Record = dict[str, Any]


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

    def view(self) -> dict[str, object]:
        turns, total = sum(self.spread.values()), sum(s * n for s, n in self.spread.items())
        return msgspec.structs.asdict(self) | {
            "turns": turns,
            "mean": total / turns if turns else None,
            "best": min(self.spread, default=None),
            "shut": self.spread.get(0, 0),
            "spread": spread_view(self.spread),
        }


class Tally(Struct):
    rows: list[Row] = msgspec.field(default_factory=list)
    recent: list[dict[str, Any]] = msgspec.field(default_factory=list)
    days: dict[int, int] = msgspec.field(default_factory=dict)
    booked: int = 0  # how many matches it has taken
    erased_at: int = 0

    def add(self, record: Record, seat: int) -> None:
        self.booked += 1
        self._remember(record, seat)
        scores, played = _own_play(record["events"], seat)
        if not played or (record["daily"] and not counts_for_its_day(record)):
            return
        if record["daily"]:
            self.days[day_number(record["daily"])] = scores[0]
        won = seat in record["winners"] if len(record["seats"]) > 1 else None
        for against in ("all", *_opponents(record, seat)):
            self._row(record["rules"]["tiles"], record["rules"]["scoring"], against).add(
                scores, won
            )

    def view(self, today: int) -> dict[str, object]:
        order = get_args(Against)
        rows = sorted(
            self.rows,
            key=lambda r: (r.tiles, r.scoring != "sum", r.scoring, order.index(r.against)),
        )
        days = sorted(self.days.items(), reverse=True)
        return {
            "rows": [row.view() for row in rows],
            "recent": self.recent,
            "days": [{"day": day_name(day), "score": score} for day, score in days],
            "daily_streak": daily.streak(self.days, today),
            "best_daily_streak": daily.best_streak(self.days),
        }

    def _row(self, *key: Any) -> Row:
        for row in self.rows:
            if (row.tiles, row.scoring, row.against) == key:
                return row
        self.rows.append(Row(*key))
        return self.rows[-1]

    def _remember(self, record: Record, seat: int) -> None:
        summary = {name: record[name] for name in ("room", "match", "ended", "daily", "winners")}
        summary |= {name: record["rules"][name] for name in ("tiles", "scoring")}
        summary |= {"names": [each["name"] for each in record["seats"]], "seat": seat}
        summary["scores"] = scores_of(record, seat)
        self.recent = sorted([summary, *self.recent], key=lambda each: -each["ended"])
        del self.recent[RECENT_MATCHES:]


def spread_view(spread: dict[int, int]) -> list[dict[str, int]]:
    return [{"score": score, "count": count} for score, count in sorted(spread.items())]


def scores_of(record: Record, seat: int) -> list[int]:
    return [e["score"] for e in record["events"] if e["type"] == "turn_ended" and e["seat"] == seat]


def counts_for_its_day(record: Record) -> bool:
    return daily.day_of(record["ended"]) <= day_number(record["daily"])


def _own_play(events: list[dict[str, Any]], seat: int) -> tuple[list[int], bool]:
    """The scores of turns without a server's move; and False if the server made every move."""
    scores, makers, helped = [], set(), False
    for event in events:
        if event.get("seat") == seat:
            if event["type"] in ("rolled", "shut"):
                makers.add("auto" in event)
                helped |= "auto" in event
            elif event["type"] == "turn_ended":
                scores += [] if helped else [event["score"]]
                helped = False
    return scores, makers != {True}


def _opponents(record: Record, seat: int) -> set[str]:
    others = [each for number, each in enumerate(record["seats"]) if number != seat]
    kinds = {each["level"] or ("bots" if each["kind"] == "bot" else "people") for each in others}
    return kinds or {"daily" if record["daily"] else "alone"}
