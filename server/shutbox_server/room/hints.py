"""The solver's advice to the seat to move."""

from shutbox_game.refusal import Refusal
from shutbox_game.solver import Solver, solver_for
from shutbox_protocol.messages import Choice, HintGiven
from shutbox_server.room.model import Player, Room
from shutbox_server.room.play import own_turn


def solver(room: Room) -> Solver:
    alone = room.match is not None and room.match.seats == 1
    return solver_for(room.rules, "shut_chance" if alone else "low_score")


def hint(code: str, room: Room, player: Player) -> HintGiven:
    if not room.rules.hints:
        raise Refusal("forbidden", "Hints are off in this room.")
    match, turn = own_turn(room, player, None)
    best = solver(room)
    if turn.must_shut:
        choices = [
            Choice(tiles=list(t), value=v) for t, v in best.shut_choices(turn.box, turn.dice)
        ]
    else:
        choices = [Choice(dice=count, value=v) for count, v in best.dice_choices(turn.box)]
    return HintGiven(type="hint", room=code, step=match.step, aim=best.aim, choices=choices)
