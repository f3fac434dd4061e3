"""The package works outside the checkout, from a wheel and from a git URL."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.processes import http_get
from tests.support.wire import play_out, seat

ROOT = Path(__file__).parents[2]
UV = shutil.which("uv", path=ROOT / ".tools/uv/bin") or "uv"


def run(*argv, cwd):
    subprocess.run([str(arg) for arg in argv], cwd=cwd, check=True)


@pytest.mark.long
@pytest.mark.parametrize("source", ["wheel", "git"])
async def test_best_of_3_and_5_on_both_stores(
    source, tmp_path, start_server, redis_server, connect
):
    if source == "wheel":
        run(UV, "build", "--quiet", "--wheel", "--out-dir", tmp_path, cwd=ROOT)
        (package,) = tmp_path.glob("*.whl")
    else:
        package = f"git+{ROOT.as_uri()}"
    run(UV, "venv", "--quiet", "--python", sys.executable, "env", cwd=tmp_path)
    run(UV, "pip", "install", "--quiet", "--python", "env", package, cwd=tmp_path)

    for url in (None, redis_server.url):
        server = start_server(redis=url, program=tmp_path / "env/bin/shutbox")
        assert b"<title>" in http_get(server.http)[2]
        assert b"export" in http_get(f"{server.http}/sdk/index.js")[2]
        for rounds in (3, 5):
            ana, bo = await connect(server, "Ana", "json"), await connect(server, "Bo", "msgpack")
            await seat(ana, bo, rounds=rounds)
            await play_out(ana, bo)
            (winner,) = ana.state["winners"]
            assert ana.state["seats"][winner]["wins"] == rounds // 2 + 1
            assert (ana.state, ana.events()) == (bo.state, bo.events())
