import sys
from pathlib import Path

import pytest

from tests.faults.drill import DrillFailed, cut_a_link, drill, restart_redis, rolling_restart

pytestmark = [pytest.mark.long, pytest.mark.timeout(300)]


async def test_nothing_is_lost_or_doubled_among_faults(tmp_path):
    events, _ = await drill(tmp_path, seed=1, rooms=30)
    assert events > 30 * 2 * 9 * 3


async def test_a_rolling_restart_loses_no_match(tmp_path):
    _, live = await drill(tmp_path, seed=1, rooms=30, faults=rolling_restart)
    assert live > 0


async def test_the_drill_catches_a_server_that_sends_before_it_commits(tmp_path):
    async def outages(site, random):
        for fault in (restart_redis, cut_a_link, restart_redis):
            await fault(site, random)

    hasty = [sys.executable, Path(__file__).with_name("hasty_server.py")]
    with pytest.raises(DrillFailed, match=r"a player saw|a move was refused"):
        await drill(tmp_path, seed=1, rooms=20, faults=outages, program=hasty, hosted=False)
