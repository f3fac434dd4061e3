"""Watching one match for bots that would keep the table waiting."""

from collections.abc import Mapping
from enum import Enum
from statistics import fmean
from time import monotonic

from shutbox_cli.study.league.entrant import Entrant
from shutbox_protocol.events import Rolled, TilesShut
from shutbox_protocol.messages import Update
from shutbox_protocol.state import State

_OFFLINE_SECONDS = 3
_MOST_TIMEOUTS = 3
_OWN_MOVES_FOR_A_TIMEOUT = 20

# Slow is relative, so that a slow network or a busy server makes nobody so.
_SLOW_RATIO = 5
_SLOW_SECONDS = 2.5


class Verdict(Enum):
    OFFLINE = "went offline in mid-match."
    SLOW = "was slow, and was moved away from the quicker bots."
    TIMED_OUT = "kept running out of time, and was withdrawn."


class Referee:
    def __init__(self, entrants: Mapping[str | None, Entrant]) -> None:
        """`entrants` are by player id."""
        self._entrants = entrants
        self._due_since: dict[int, int] = {}  # by seat, on the server's clock
        self._last_online: dict[Entrant, float] = {}

    def see(self, update: Update, is_fair: bool) -> None:
        """Unless `is_fair`, the time that these moves took is not held against anyone."""
        state, before = update.state, self._due_since
        turns = state.turns or ([state.turn] if state.turn else [])
        self._due_since = {turn.seat: turn.since for turn in turns}
        for move in update.events if is_fair else ():
            if not isinstance(move, Rolled | TilesShut):
                continue
            if entrant := self._entrants.get(state.seats[move.seat].player):
                change = 1 if move.auto else -1 / _OWN_MOVES_FOR_A_TIMEOUT
                entrant.timeouts = max(0, entrant.timeouts + change)
                if (began := before.pop(move.seat, 0)) and move.seat in self._due_since:
                    entrant.move_seconds.append((self._due_since[move.seat] - began) / 1000)

    def verdicts(self, state: State) -> dict[Entrant, Verdict]:
        now, found = monotonic(), {}
        seats = [seat for seat in state.seats if not seat.left and seat.player in self._entrants]
        table = [self._entrants[seat.player] for seat in seats]
        for seat, entrant in zip(seats, table, strict=True):
            if seat.online or entrant not in self._last_online:
                self._last_online[entrant] = now
            if now - self._last_online[entrant] > _OFFLINE_SECONDS:
                found[entrant] = Verdict.OFFLINE
            elif entrant.timeouts > _MOST_TIMEOUTS - 1:
                found[entrant] = Verdict.TIMED_OUT
            elif _is_slow(entrant, table):
                found[entrant] = Verdict.SLOW
        return found


def _is_slow(entrant: Entrant, table: list[Entrant]) -> bool:
    # Without its longest move, which may have been a hiccup or the first call of a solver.
    usual = sorted(entrant.move_seconds)[:-1]
    # House levels share the league's process, so they lag whenever it is busy.
    if entrant.is_house or sum(usual) < _SLOW_SECONDS:
        return False
    return fmean(usual) > _SLOW_RATIO * min(fmean(each.move_seconds or [0]) for each in table)
