"""The operations page's own scripts, run in mid-match."""

import subprocess

from shutbox_protocol.record import Record
from shutbox_protocol.verify import verify
from tests.support.operations_page import example
from tests.support.processes import DURABLE, Redis, clean_env
from tests.support.wire import play_out, seat


def run(script, **variables):
    subprocess.run(["sh", "-euc", example(f"# {script}")], env=clean_env(**variables), check=True)


async def test_sqlite(start_server, connect, tmp_path):
    places = {"DATA": tmp_path / "data", "BACKUP": tmp_path / "backup.db"}
    server = start_server()
    ana = await connect(server)
    await seat(ana)
    saved = (await ana.move())["state"]["turn"]
    run("Back up SQLite", **places)
    await play_out(ana)

    server.kill()
    run("Restore SQLite", **places)
    back = await connect(server.start(), token=ana.token)
    update = await back.do("join", room=ana.room, since=ana.seq)
    assert (update["reset"], update["state"]["turn"]) == (True, saved)
    await play_out(back)
    assert verify(Record.model_validate((await back.do("replay"))["record"])).rolls


async def test_redis_under_a_running_node(launch, start_server, connect, tmp_path):
    options = [*DURABLE, "--repl-diskless-sync-delay", "0"]
    redis = launch(Redis(tmp_path / "redis", *options, password="pw"))
    places = {"DATA": redis.folder, "BACKUP": tmp_path / "backup.rdb"}
    ana = await connect(start_server(redis=redis.url))
    await seat(ana)
    saved = (await ana.move())["state"]["turn"]
    run("Back up Redis", URL=f"redis://default:pw@127.0.0.1:{redis.port}", **places)
    await play_out(ana)

    redis.kill()
    run("Restore Redis", **places)
    redis.start()
    (update,) = await ana.until(lambda: [u for u in ana.messages("update") if u.get("reset")])
    assert update["state"]["turn"] == saved
    await play_out(ana)
    record = (await ana.do("replay"))["record"]
    assert verify(Record.model_validate(record)).rolls
    redis.restart()
    assert (await ana.do("replay"))["record"] == record
