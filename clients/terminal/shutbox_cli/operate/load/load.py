"""The command line of `shutbox load`."""

import json
import math
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

import click
from click.core import ParameterSource

from shutbox_cli.operate.load.plan import Plan
from shutbox_cli.operate.load.preflight import allow_open_files, check_server
from shutbox_cli.operate.load.run import LoadTest
from shutbox_cli.operate.load.summary import say_summary, summarise
from shutbox_cli.operate.load.tally import Tally
from shutbox_cli.session.server_choice import checked_url
from shutbox_cli.session.signals import run_until_signalled
from shutbox_protocol.codecs import CODECS

_ENCODINGS = {codec.name.lower(): codec for codec in CODECS.values()}


def _number_flag(flag: str, least: float, most: float, **options: Any) -> Callable[[Any], Any]:
    def not_nan(ctx: click.Context, param: click.Parameter, number: float) -> float:
        if math.isnan(number):  # which passes every range
            raise click.BadParameter("give a number.")
        return number

    return click.option(flag, type=click.FloatRange(least, most), callback=not_nan, **options)


@click.command(
    "load", short_help="Test a server under load.", context_settings={"show_default": True}
)
# Unlike the other commands it ignores SHUTBOX_URL, so that load goes only where it is sent.
@click.option("--url", required=True, metavar="URL", type=checked_url, help="A server of your own.")
@click.option(
    "--rooms",
    type=click.IntRange(1, 30_000),
    default=50,
    metavar="N",
    help="Each has two seats, on a connection each.",
)
@_number_flag(
    "--seconds",
    0.1,
    86_400,
    default=30,
    metavar="SECONDS",
    help="How long to play, once the rooms are open.",
)
@_number_flag("--rate", 0.001, 1000, default=1, metavar="N", help="Moves a second in each room.")
@click.option("--flat-out", is_flag=True, help="Move as soon as both seats have the last move.")
@click.option("--encoding", type=click.Choice(_ENCODINGS, case_sensitive=False), default="json")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@click.pass_context
def command(
    ctx: click.Context,
    url: str,
    rooms: int,
    seconds: float,
    rate: float,
    flat_out: bool,
    encoding: str,
    as_json: bool,
) -> None:
    """Play real matches on a server, and report moves a second, latency and errors.

    For more than 60 rooms, or flat out, start the server with --no-rate-limits.
    Ctrl-C reports what has been measured. Any error makes the exit status 1.
    """
    if flat_out and ctx.get_parameter_source("rate") is not ParameterSource.DEFAULT:
        raise click.UsageError("Give --rate or --flat-out, not both.")
    allow_open_files(rooms)
    plan = Plan(url, rooms, seconds, None if flat_out else rate, _ENCODINGS[encoding])
    tally = Tally(interrupted=True)  # until it gets to the end

    async def test() -> None:
        await check_server(plan)
        await LoadTest(plan, tally).run()
        tally.interrupted = False

    run_until_signalled(test())
    summary = summarise(plan, tally)
    if as_json:
        click.echo(json.dumps(asdict(summary), indent=2))
    else:
        say_summary(summary)
    if summary.errors:
        ctx.exit(1)
    if summary.interrupted:
        raise click.Abort
