"""Runs `shutbox verify` and `shutbox review` on each file given, and prints what they did.

It runs on any version's Python. One process does them all, as starting one costs more than a check.
"""

import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from importlib.metadata import entry_points
from io import StringIO

(entry,) = entry_points(group="console_scripts", name="shutbox")


def shutbox(*arguments):
    sys.argv[1:] = arguments
    with redirect_stdout(StringIO()) as said, redirect_stderr(said):
        try:
            code = entry.load()()
        except SystemExit as ended:
            code = ended.code
    return [code or 0, said.getvalue()]


files = sys.argv[1:]
print(json.dumps({file: [shutbox("verify", file), shutbox("review", file)] for file in files}))
