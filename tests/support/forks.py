"""`shutbox serve`, forked from a process that has done its imports, which are most of a start."""

import multiprocessing
import os
import subprocess
import sys
from pathlib import Path

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload([__name__, "tests.support.seeds", "tests.support.warm"])


class Fork:
    """As much of `subprocess.Popen` as tests use."""

    def __init__(self, argv, folder, env, log_path, seeds, constants=None):
        args = (argv, folder, env, log_path, seeds, constants or {})
        self._process = _context.Process(target=_run, args=args)
        self._process.start()
        self.pid, self.terminate = self._process.pid, self._process.terminate

    def poll(self):
        return self._process.exitcode

    returncode = property(poll)

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def wait(self, timeout):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired("shutbox serve", timeout)
        return self.poll()


def _run(argv, folder, env, log_path, seeds, constants):
    import pytest

    from shutbox_cli.main import main
    from tests.support.seeds import draw_from

    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    sys.path[:0] = filter(None, env.get("PYTHONPATH", "").split(os.pathsep))
    with Path(log_path).open("ab") as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
    draw_from(seeds)
    for name, value in constants.items():
        pytest.MonkeyPatch().setattr(f"shutbox_server.{name}", value)
    sys.argv = argv
    main()
