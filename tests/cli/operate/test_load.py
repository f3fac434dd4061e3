"""`shutbox load`."""

import asyncio
import json
import signal
from itertools import takewhile
from unittest.mock import patch

import pytest

from shutbox_cli.operate.load import run as load_run
from shutbox_cli.operate.load.plan import Plan
from shutbox_cli.operate.load.summary import summarise
from shutbox_cli.operate.load.tally import Durations, Tally
from shutbox_protocol.codecs import JSON
from tests.cli.in_process import shutbox
from tests.client.relay import relaying
from tests.support.metrics import metric
from tests.support.patience import PATIENCE, wait_until
from tests.support.ports import free_port
from tests.support.processes import SHUTBOX


def load(server, *flags, moves=0):
    """Its time runs on until it has made so many moves, however slow the machine is."""
    tally, ticks_until = Tally(interrupted=True), load_run._ticks_until

    def ticks(end):
        yield from ticks_until(end)
        yield from takewhile(lambda _: tally.latency.count < moves, ticks_until(end + PATIENCE))

    with (
        patch.object(load_run, "_ticks_until", ticks),
        patch("shutbox_cli.operate.load.load.Tally", lambda **_: tally),
    ):
        ran = shutbox("load", "--url", server.http, "--json", *flags)
    assert ran.err == ""
    return ran.status, json.loads(ran.out)


def stored_moves(server):
    return sum(metric(server, "shutbox_moves_total"))


def seats_taken(server):
    rooms = shutbox("admin", "list", "--json", "--data", server.folder / "data").out.splitlines()
    return sum(not seat["left"] for room in rooms for seat in json.loads(room)["state"]["seats"])


async def started(machine, server, *flags):
    """A long test, once the server has stored moves whose replies must have arrived."""
    long = ("--rooms", 2, "--rate", 50, "--seconds", 4 * PATIENCE)
    run = await machine.shutbox("load", "--url", server.url, *long, *flags)
    await asyncio.to_thread(wait_until, lambda: stored_moves(server) > 2, "moves")
    return run


@pytest.mark.parametrize("encoding", ["json", "msgpack"])
def test_it_counts_the_moves_that_the_server_stored(unlimited_server, encoding):
    flags = ("--rooms", 2, "--flat-out", "--seconds", 0.1, "--encoding", encoding)
    status, report = load(unlimited_server, *flags, moves=300)
    assert (status, report["errors"], report["rooms"]) == (0, {}, 2)
    unanswered_at_the_end = stored_moves(unlimited_server) - report["moves"]
    assert 0 <= unanswered_at_the_end <= 2
    latencies = list(report["latency_ms"].values())
    assert latencies == sorted(latencies)
    assert latencies[0] > 0


def test_seats_that_play_together_are_spread_over_the_nodes(start_servers, redis_server, tmp_path):
    flags = ("--no-rate-limits", "--key-prefix", tmp_path.name)
    nodes = start_servers([redis_server.url] * 2, *flags)
    flags = ("--together", "--rooms", 1, "--flat-out", "--seconds", 0.1)
    status, report = load(nodes[0], "--url", nodes[1].url, *flags, moves=300)
    assert (status, report["errors"], report["refusals"], report["seats"]) == (0, {}, 0, 8)
    stored = [stored_moves(node) for node in nodes]
    assert all(stored)
    assert 0 <= sum(stored) - report["moves"] <= 8


async def test_it_asks_for_the_rule_and_counts_a_refusal(machine, server):
    async with relaying(server.url) as relay:
        relay.faults = {"start": {"code": "unavailable"}}
        run = await machine.shutbox("load", "--url", relay.url, "--together", "--rooms", 1)
        assert await run.finish() == 1
    assert relay.sent("create")[0]["rules"]["play"] == "together"
    assert "1, of which refusals: 1" in run.output


def test_a_paced_test_keeps_to_its_rate(server):
    status, report = load(server, "--rooms", 3, "--rate", 10, "--seconds", 0.5, moves=1)
    assert (status, report["moves_per_second_asked"]) == (0, 30)
    assert 0 < report["moves"] <= 3 * (10 * report["seconds"] + 2)


def test_the_server_s_limits_are_explained(start_server):
    server = start_server("--rooms-per-minute", 2, "--connections-per-address", 7)
    ran = shutbox("load", "--url", server.url, "--rooms", 3, "--seconds", 0.1)
    assert ran.status == 1
    assert "Rooms 2 of 3" in ran.lines
    assert "rate_limited 1: The limit is 2 new rooms a minute." in " ".join(ran.lines)
    assert "--no-rate-limits" in ran.out

    status, report = load(server, "--rooms", 8, "--seconds", 0.1)
    assert (status, "HTTP 429" in report["errors"]) == (1, True)
    assert any("connections from one address" in advice for advice in report["advice"])


async def test_ctrl_c_reports_what_it_has_and_leaves_the_rooms(machine, server):
    run = await started(machine, server, "--json")
    assert await asyncio.to_thread(seats_taken, server) == 4
    run.process.send_signal(signal.SIGINT)
    assert await run.finish() == 130
    report = json.loads(run.output)
    assert (report["interrupted"], report["errors"], report["moves"] > 0) == (True, {}, True)
    assert await asyncio.to_thread(seats_taken, server) == 0


async def test_a_server_that_dies_ends_the_test_with_errors(machine, server):
    run = await started(machine, server, "--json")
    server.kill()
    assert await run.finish() == 1
    assert json.loads(run.output)["errors"] == {"connection_lost": 2}


async def test_too_few_open_files_get_one_line(machine):
    limited = ("sh", "-c", 'ulimit -n 100 && exec "$@"', "sh")
    run = await machine.run(*limited, SHUTBOX, "load", "--url", machine.url, "--rooms", 100)
    assert (await run.finish(), run.output.count("\n")) == (1, 1)
    assert "the limit is 100: raise it with `ulimit -n 232`" in run.output


def test_an_unreachable_server_gets_one_line():
    ran = shutbox("load", "--url", f"127.0.0.1:{free_port()}")
    assert ran.complaint(1).startswith("Cannot reach ws://127.0.0.1:")


def test_it_aims_nowhere_by_default(server):
    assert "--url" in shutbox("load", SHUTBOX_URL=server.url).complaint(2)


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (["--rate", 2, "--flat-out"], "not both"),
        (["--seconds", "nan"], "give a number"),
        (["--seconds", "inf"], "not in the range"),
        (["--rooms", 0], "not in the range"),
        (["--url", "ftp://127.0.0.1"], "not a server's address"),
    ],
)
def test_a_wrong_command_line_gets_one_line(server, flags, complaint):
    assert complaint in shutbox("load", "--url", server.url, *flags).complaint(2)


def test_percentiles_are_right_to_one_percent():
    durations = Durations()
    assert durations.percentile_ms(50) is None
    for ms in range(1000, 0, -1):
        durations.add(ms / 1000)
    found = [durations.percentile_ms(percent) for percent in (50, 99, 100)]
    assert found == pytest.approx([500, 990, 1000], rel=0.01)


@pytest.mark.parametrize(
    ("cpu_seconds", "lag", "is_blamed"), [(3, 0.001, False), (9.5, 0.001, True), (3, 0.2, True)]
)
def test_a_busy_or_starved_generator_says_so(cpu_seconds, lag, is_blamed):
    tally = Tally(seconds=10, cpu_seconds=cpu_seconds)
    tally.latency.add(0.01)
    tally.lag.add(lag)
    summary = summarise(Plan(("ws://127.0.0.1/ws",), 1, 10, None, JSON, 2, False), tally)
    assert summary.generator_was_bottleneck is is_blamed
    assert any("bottleneck" in advice for advice in summary.advice) is is_blamed
