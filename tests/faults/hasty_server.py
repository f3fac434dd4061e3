"""A broken `shutbox` that tells players of a change before Redis has it. The drill must fail."""

import asyncio

from shutbox_cli.main import main
from shutbox_server.store.redis.store import RedisStore

commit_for_real = RedisStore.commit


def commit_after_sending(store, commit, done):
    if not any(name.startswith("m") for name in commit.put):
        commit_for_real(store, commit, done)
        return
    asyncio.get_running_loop().call_soon(done, 1)
    commit_for_real(store, commit, lambda outcome: None)


RedisStore.commit = commit_after_sending
main()
