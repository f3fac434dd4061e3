import pytest

from tests.cli.in_process import shutbox
from tests.client.impatient import impatient_server  # noqa: F401 (a fixture)
from tests.client.playing import players


@pytest.fixture
async def player(server):
    async with players(server.url) as player:
        yield player


@pytest.fixture
def start(machine, server):
    """await start(command, ...): the command as a process, aimed at the server."""
    return lambda command, *arguments: machine.shutbox(command, "--url", server.url, *arguments)


@pytest.fixture
def run(start):
    """await run(command, ...): its output, once it has ended."""

    async def run(*arguments, typing=(), status=0):
        program = await start(*arguments)
        program.type(*typing)
        assert await program.finish() == status, program.output
        return program.output

    return run


@pytest.fixture
def run_here(server, tmp_path):
    """As `run`, but in this process: for a command that reads no input."""
    return lambda command, *arguments: shutbox(
        command, "--url", server.url, *arguments, SHUTBOX_DATA=tmp_path
    )
