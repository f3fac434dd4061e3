"""What a release stored migrates, and its servers keep off a target that is half filled."""

import re
import subprocess

import pytest

from tests.server.journal.samples.make import fill
from tests.server.journal.test_formats import opens_whole
from tests.server.process.migrating import admin, migrate, migrate_and_be_killed
from tests.support.patience import PATIENCE
from tests.support.processes import clean_env
from tests.upgrades.releases import TODAY


@pytest.mark.usefixtures("one_day")
async def test_its_matches_go_on_in_the_other_store(
    release, store_url, redis_server, start, connect, tmp_path
):
    prefix, url = ("--key-prefix", f"{tmp_path.name}:"), redis_server.url
    known = await fill(start(release, store_url, "--node-seconds", "2"))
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
    assert re.search("half filled|newer Shutbox|WRONGTYPE", refused.stderr)

    await migrate(*way, *prefix)
    # A lobby of format 1 holds no time, and counts as old.
    listed = await admin("list", "--older-than", "1h", *target, *prefix)
    timeless = [known["players"][3]["room"]] if release.stored_format == 1 else []
    assert [line[:6] for line in listed.lines] == timeless
    await opens_whole(known, start(TODAY, None if store_url else url), connect)
