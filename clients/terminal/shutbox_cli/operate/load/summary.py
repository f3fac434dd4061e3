"""What a load test found, as data and in words."""

from dataclasses import dataclass

from shutbox_cli.operate.load.plan import Plan
from shutbox_cli.operate.load.tally import Tally
from shutbox_cli.text.console import say
from shutbox_client.address import without_secrets

_PERCENTILES = {"p50": 50, "p90": 90, "p99": 99, "p99.9": 99.9, "max": 100}

# Past either, much of the latency is time spent waiting in this process.
_MOST_CPU = 0.85
_MOST_MEDIAN_LAG_MS = 20

_LIFT_THEM = "For a load test, start the server with --no-rate-limits."
ADVICE = {
    "rate_limited": f"The server limits new rooms and commands. {_LIFT_THEM}",
    "HTTP 429": f"The server limits the connections from one address. {_LIFT_THEM}",
    "HTTP 503": "The server is stopping, or full: raise its --connections-per-node or add nodes.",
}
_NOT_SHARED = "A node does not know another's room. All must have the same Redis and --key-prefix."
_BOTTLENECK = (
    "The generator was the bottleneck, so the server can do better than this. "
    "Share the rooms among several `shutbox load` processes, on another machine if you can."
)


@dataclass(frozen=True)
class Summary:
    """`--json` prints these fields."""

    url: str  # the first of `urls`
    urls: list[str]
    encoding: str
    rooms_asked: int
    rooms: int
    seats: int
    together: bool
    seconds: float
    interrupted: bool
    moves: int
    matches: int
    moves_per_second_asked: float | None
    moves_per_second: float
    latency_ms: dict[str, float | None]
    refusals: int
    errors: dict[str, int]
    error_messages: dict[str, str]
    generator_cpu: float
    generator_was_bottleneck: bool
    advice: list[str]


def summarise(plan: Plan, tally: Tally) -> Summary:
    def per_second(amount: float) -> float:
        return round(amount / tally.seconds, 2) if tally.latency.count else 0

    cpu = per_second(tally.cpu_seconds)
    was_bottleneck = cpu > _MOST_CPU or (tally.lag.percentile_ms(50) or 0) > _MOST_MEDIAN_LAG_MS
    advice = [sentence for code, sentence in ADVICE.items() if code in tally.errors]
    if len(plan.urls) > 1 and "room_not_found" in tally.errors:
        advice.append(_NOT_SHARED)
    urls = [without_secrets(url) for url in plan.urls]
    return Summary(
        url=urls[0],
        urls=urls,
        encoding=plan.codec.name.lower(),
        rooms_asked=plan.rooms,
        rooms=tally.rooms,
        seats=plan.seats,
        together=plan.together,
        seconds=round(tally.seconds, 2),
        interrupted=tally.interrupted,
        moves=tally.latency.count,
        matches=tally.matches,
        moves_per_second_asked=plan.rate and plan.rate * plan.rooms,
        moves_per_second=per_second(tally.latency.count),
        latency_ms={name: tally.latency.percentile_ms(p) for name, p in _PERCENTILES.items()},
        refusals=tally.refusals,
        errors=dict(tally.errors.most_common()),
        error_messages=tally.first_messages,
        generator_cpu=cpu,
        generator_was_bottleneck=was_bottleneck,
        advice=[*advice, _BOTTLENECK] if was_bottleneck else advice,
    )


def say_summary(summary: Summary) -> None:
    asked = summary.moves_per_second_asked
    pace = f"of {asked:,.1f} asked for" if asked else "flat out"
    latency = [f"{name} {ms:,.1f}" for name, ms in summary.latency_ms.items() if ms is not None]
    rows = {
        "Server": f"{', '.join(summary.urls)}, in {summary.encoding}",
        "Rooms": f"{summary.rooms:,} of {summary.rooms_asked:,}",
        "Seats a room": f"{summary.seats}, {'together' if summary.together else 'in turn'}",
        "Time": f"{summary.seconds:,.1f} s{', interrupted' if summary.interrupted else ''}",
        "Moves": f"{summary.moves:,}",
        "Matches finished": f"{summary.matches:,}",
        "Moves a second": f"{summary.moves_per_second:,.1f}, {pace}",
        "Latency in ms": ", ".join(latency) or "-",
        "Generator's CPU": f"{summary.generator_cpu:.0%} of a core",
        "Errors": f"{sum(summary.errors.values()):,}, of which refusals: {summary.refusals:,}",
    }
    for code, count in summary.errors.items():
        rows[f"  {code}"] = f"{count:,}: {summary.error_messages[code]}"
    width = max(map(len, rows))
    for label, value in rows.items():
        say(f"{label:{width}}  {value}")
    for sentence in summary.advice:
        say()
        say(sentence)
