"""Runs a command as the `shutbox` script does, but in this process, which saves its start-up."""

import io
import os
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from unittest.mock import patch

from shutbox_cli.main import main
from tests.support.processes import clean_env


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def lines(self):
        """The output without its column padding."""
        return [" ".join(line.split()) for line in self.out.splitlines()]

    def complaint(self, status):
        assert (self.status, self.out, self.err.count("\n")) == (status, "", 1), self
        return self.err.removeprefix("shutbox: ").strip()


def shutbox(*arguments, **variables):
    with (
        patch.dict(os.environ, clean_env(**variables), clear=True),
        patch.object(sys, "argv", ["shutbox", *map(str, arguments)]),
        patch.object(sys, "path", [*sys.path]),
        redirect_stdout(io.StringIO()) as out,
        redirect_stderr(io.StringIO()) as err,
    ):
        try:
            main()
        except SystemExit as exit:
            return Ran(exit.code or 0, out.getvalue(), err.getvalue())
    return Ran(0, out.getvalue(), err.getvalue())
