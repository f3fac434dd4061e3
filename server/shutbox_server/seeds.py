"""Where every match's and every day's seed comes from."""

from secrets import token_bytes

from shutbox_game.dice import SEED_BYTES


def new_seed() -> bytes:
    return token_bytes(SEED_BYTES)
