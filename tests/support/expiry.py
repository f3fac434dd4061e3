"""Makes what is stored older, so that no test needs a life so short that it could overrun it."""

import sqlite3
from contextlib import closing

import redis

from tests.support.patience import PATIENCE

_AGE = """
local left = redis.call('PTTL', KEYS[1])
if left >= 0 then redis.call('PEXPIRE', KEYS[1], left - 1000 * ARGV[1]) end
"""


def age_redis(server, prefix, seconds):
    with redis.Redis.from_url(server.url, protocol=2) as client:
        batch = client.pipeline(transaction=False)
        for key in client.keys(f"{prefix}*"):
            batch.eval(_AGE, 1, key, seconds)
        batch.execute()


def age_sqlite(folder, seconds):
    with closing(sqlite3.connect(folder / "shutbox.db", timeout=PATIENCE)) as db, db:
        db.execute("UPDATE documents SET expires = expires - ?", [seconds])
