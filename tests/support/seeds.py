"""A server's seeds in tests, so that a match without random nonces has the same dice each run."""

import os
import secrets
from collections import Counter
from random import Random

from shutbox_server import seeds

# Another value deals other dice, to find a test that holds only by luck.
_DEAL = os.environ.get("SHUTBOX_TEST_DICE", "")

_servers = Counter()


def next_source():
    """A name for the seeds of the test's next server. A restarted one gets new ones."""
    test = os.environ.get("PYTEST_CURRENT_TEST", "").rpartition(" (")[0] or secrets.token_hex()
    _servers[test] += 1
    return f"{_DEAL} {test} {_servers[test]}"


def draw_from(source, set_attribute=setattr):
    """`source` is a name, or the one seed that every match gets."""
    draw = (lambda size: source) if isinstance(source, bytes) else Random(source).randbytes
    set_attribute(seeds, "token_bytes", draw)
