"""The checks find each kind of break, and no addition, in an edited copy of the first release.

Its source never changes, so these edits always apply.
"""

import shutil

from tests.support.processes import Server
from tests.upgrades.conftest import FIRST_RELEASE_ONLY
from tests.upgrades.surface.code import command_breaks, describe, name_breaks
from tests.upgrades.surface.served import offered

pytestmark = FIRST_RELEASE_ONLY

# Each edit is a file, a text, what replaces it, and then all that must be reported for it.
COMMAND_EDITS = [
    ("cli/main", '    "solve",\n', "", "shutbox solve is gone"),
    (
        "cli/admin",
        '@command.command("list")',
        '@command.command("ls")',
        "shutbox admin list is gone",
    ),
    ("cli/bot", '"--matches"', '"--rounds"', "shutbox bot --matches is gone"),
    (
        "cli/bot",
        "click.Choice(LEVELS,",
        "click.Choice(LEVELS[1:],",
        "shutbox bot --level no longer takes gentle",
    ),
    ("cli/bot", '"--room",', '"--room", required=True,', "shutbox bot --room is now required"),
    (
        "cli/stats",
        '"--yes", is_flag=True',
        '"--yes"',
        "shutbox stats --yes takes another number of values",
    ),
    ("cli/play/flags", "multiple=True,", "", "shutbox play --bot takes another number of values"),
    (
        "cli/verify",
        '"file")',
        '"file", nargs=2)',
        "shutbox verify takes another number of arguments",
    ),
    (
        "cli/setting_flags",
        'envvar=f"SHUTBOX_{name.upper()}"',
        'envvar=None if name == "workers" else f"SHUTBOX_{name.upper()}"',
        "shutbox serve no longer reads SHUTBOX_WORKERS",
    ),
    ("cli/server_choice", '"SHUTBOX_DATA"', '"SHUTBOX_HOME"', "SHUTBOX_DATA is no longer read"),
    ("cli/arena", '@click.argument("b")', '@click.argument("b", nargs=-1, required=True)'),
    ("cli/review", '@click.argument("file")', '@click.argument("file")\n@click.option("--new")'),
]
NAME_EDITS = [
    ("client/__init__", ", Strategy\n", "\n", "shutbox_client.Strategy is gone"),
    ("client/room", "def sit(", "def take_seat(", "shutbox_client.Room.sit is gone"),
    ("client/room", "def seq(", "def version(", "shutbox_client.Room.seq is gone"),
    ("client/room", "self.code =", "self.id =", "shutbox_client.Room.code is gone"),
    (
        "client/room",
        "def updates(",
        "async def updates(",
        "shutbox_client.Room.updates is no longer a function",
    ),
    (
        "client/room",
        "nonce_seconds: float",
        "wait: float",
        "shutbox_client.Room.start no longer takes nonce_seconds",
    ),
    ("client/room", "dice: int = 2", "dice: int", "shutbox_client.Room.roll now requires dice"),
    (
        "client/room",
        "self, text: str",
        "self, *, text: str",
        "shutbox_client.Room.chat takes other parameters by position",
    ),
    (
        "client/room",
        "self, **rules: Any",
        "self",
        "shutbox_client.Room.set_rules no longer takes **rules",
    ),
    (
        "client/client",
        "    heartbeat: float = 10,\n",
        "",
        "shutbox_client.connect no longer takes heartbeat",
    ),
    (
        "client/errors",
        "Closed(ShutboxError)",
        "Closed(Exception)",
        "shutbox_client.Closed is no longer caught as ShutboxError",
    ),
    (
        "protocol/messages",
        "    time: int",
        "    now: int",
        "shutbox_protocol.messages.Pong.time is gone",
    ),
    ("protocol/state", "    may_undo: bool\n", "", "shutbox_protocol.state.Turn.may_undo is gone"),
    ("protocol/state", "LastRound", "PastRound", "shutbox_protocol.state.LastRound is gone"),
    (
        "game/rules",
        "    undo: bool",
        "    play: str = ''\n    undo: bool",
        "shutbox_game.rules.Rules takes other parameters by position",
    ),
    ("game/rules", '"replay", "share"', '"replay"', "shutbox_game.rules.Ties no longer has share"),
    ("game/odds", "MOST_TILES_ODDS", "ODDS", "shutbox_game.odds.MOST_TILES_ODDS is gone"),
    (
        "game/evaluation",
        "def shut_chance(",
        "def shuts(",
        "shutbox_game.evaluation.Evaluation.shut_chance is gone",
    ),
    ("client/room", "self, name: str)", "self, name: str, colour: str = '')"),
    ("client/room", "self, membership: Membership)", "self, membership: Membership, more: int)"),
    ("protocol/state", "    watchers: int = 0\n", "    watchers: int = 0\n    locked: bool\n"),
]
SERVER_EDITS = [
    (
        "server/door",
        '"/readyz"',
        '"/ready"',
        "GET /readyz: 200 text/plain",
        "HEAD /readyz: 200 text/plain",
    ),
    (
        "protocol/codecs",
        '"shutbox.v1.msgpack"',
        '"shutbox.v2.msgpack"',
        "subprotocol shutbox.v1.msgpack",
    ),
    ("server/metrics", '"shutbox_conflicts"', '"shutbox_races"', "counter shutbox_conflicts_total"),
    (
        "server/metrics",
        "refusals.add_metric([code]",
        'refusals.add_metric([code.replace("stale", "old")]',
        "shutbox_refusals_total with code=stale",
    ),
    ("server/metrics", "0.0005, ", ""),
    (
        "server/pages",
        'f"{path}/{entry.name}", Page',
        'f"{path}/{entry.name}".replace("main", "app"), Page',
    ),
]


def edited(release, folder, edits):
    """The release's Python, on a copy of its packages with these edits."""
    for package in release.tree.parent.glob("env/lib/*/site-packages/shutbox_*"):
        shutil.copytree(package, folder / package.name)
    for name, old, new, *_ in edits:
        file = folder / f"shutbox_{name}.py"
        assert old in file.read_text(), (name, old)
        file.write_text(file.read_text().replace(old, new))
    return release.python[:1], {"PYTHONPATH": folder}


def reports(edits):
    return sorted(report for edit in edits for report in edit[3:])


def test_commands_flags_and_variables(release, released, tmp_path):
    python, env = edited(release, tmp_path, COMMAND_EDITS)
    now = describe(python, released["names"], **env)
    assert sorted(command_breaks(released, now)) == reports(COMMAND_EDITS)


def test_public_names(release, released, tmp_path):
    python, env = edited(release, tmp_path, NAME_EDITS)
    now = describe(python, released["names"], **env)
    assert sorted(name_breaks(released["names"], now["names"])) == reports(NAME_EDITS)


def test_routes_subprotocols_and_metrics(release, released, released_server, launch, tmp_path):
    python, env = edited(release, tmp_path, SERVER_EDITS)
    server = launch(Server(tmp_path, program=[*python, release.shutbox[-1]], env=env))
    gone = offered(released_server, released) - offered(server, released)
    assert sorted(gone) == reports(SERVER_EDITS)
