import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from tests.support.ports import free_port

_PICK = """
from tests.support.ports import free_port
print(*(free_port() for _ in range(300)), flush=True)
input()
"""


def test_no_two_processes_pick_the_same_port():
    """Each goes round all its ports, and binds none."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    argv, root = [sys.executable, "-c", _PICK], Path(__file__).parents[2]
    with ExitStack() as stack:
        others = [stack.enter_context(subprocess.Popen(argv, cwd=root, **pipes)) for _ in range(3)]
        picks = [set(map(int, other.stdout.readline().split())) for other in others]
    picks.append({free_port() for _ in range(300)})
    assert all(picks)
    assert len(set().union(*picks)) == sum(map(len, picks))
