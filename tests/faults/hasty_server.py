"""A broken `shutbox` that tells players of a change before Redis has it. The drill must fail."""

import asyncio

from shutbox_cli.main import main
from shutbox_server.store.redis.store import RedisStore

commit_for_real = RedisStore.commit


def commit_after_sending(store, commits, done):
    if not all(any(name.startswith("m") for name in commit.put) for commit in commits):
        commit_for_real(store, commits, done)
        return
    asyncio.get_running_loop().call_soon(done, 0, [1] * len(commits))
    commit_for_real(store, commits, lambda first, outcomes: None)


RedisStore.commit = commit_after_sending
main()
