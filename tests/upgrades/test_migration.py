"""What a release stored migrates, and its servers keep off a target that is half filled."""

import subprocess

import pytest

from tests.server.journal.samples.make import fill
from tests.server.journal.test_formats import come_back, holds, play_on
from tests.server.process.migrating import admin, migrate, migrate_and_be_killed
from tests.support.patience import PATIENCE
from tests.support.processes import clean_env
from tests.upgrades.conftest import QUICK


@pytest.mark.usefixtures("one_day")
async def test_its_matches_go_on_in_the_other_store(
    release, store_url, redis_server, start_server, connect, tmp_path
):
    prefix, url = ("--key-prefix", f"{tmp_path.name}:"), redis_server.url
    flags = (*QUICK, *prefix, "--node-seconds", "2")
    known = await fill(start_server(*flags, redis=store_url, program=release.shutbox))
    data = tmp_path / "data"
    if store_url:
        way, target = ("--redis", url, "--to-data", data), ("--data", data)
    else:
        way, target = ("--data", data, "--to-redis", url), ("--redis", url)

    migrate_and_be_killed(*way, *prefix)
    serve = [*release.shutbox, "serve", "--port", "0", *target, *prefix]
    refused = subprocess.run(
        serve, env=clean_env(), capture_output=True, text=True, timeout=PATIENCE
    )
    assert refused.returncode == 1
    assert ("newer Shutbox" if store_url else "WRONGTYPE") in refused.stderr

    await migrate(*way, *prefix)
    # Its lobbies hold no time, and count as old.
    listed = await admin("list", "--older-than", "1h", *target, *prefix)
    assert [line[:6] for line in listed.lines] == [known["players"][3]["room"]]
    wires = await come_back(known, start_server(*flags, redis=None if store_url else url), connect)
    for wire, then in zip(wires, known["players"], strict=True):
        assert holds(wire.state, then["state"])
    for kind, then in known["answers"].items():
        assert holds(await wires[0].do(kind), {k: then[k] for k in then.keys() - {"re", "seq"}})
    await play_on(*wires)
