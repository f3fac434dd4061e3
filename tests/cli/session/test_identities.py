"""Which player a terminal is."""

import stat
from contextlib import contextmanager

import pytest

from shutbox_cli.session import identities

URL = "ws://127.0.0.1:1/ws"


@pytest.fixture
def terminal(tmp_path, monkeypatch):
    """Claims an identity as a run of `play` would. A new one gets `token`."""

    @contextmanager
    def run(token="new", *, name=None, room=None, window=None, url=URL):
        monkeypatch.setattr(identities, "_terminal", lambda: window)
        with identities.claim(tmp_path, url, room, name or "pat", name_was_given=bool(name)) as who:
            who.saved.token = who.saved.token or token
            who.saved.room = room or who.saved.room
            who.save()
            yield who.saved

    return run


def token_of(run):
    with run as saved:
        return saved.token


def test_two_terminals_are_two_players_and_each_gets_its_own_back(terminal):
    with terminal("left", window="1") as left, terminal("right", window="2") as right:
        assert (left.name, right.name) == ("pat", "pat 2")
    assert [token_of(terminal(window=window)) for window in "121"] == ["left", "right", "left"]


def test_the_same_name_twice_at_once_is_two_players(terminal):
    with terminal("first", name="Ana"):
        assert token_of(terminal("second", name="Ana")) == "second"


def test_a_name_finds_its_player_from_any_terminal_and_keeps_others_out(terminal):
    token_of(terminal("ana", name="Ana", room="K7QXM2", window="1"))
    assert token_of(terminal("stranger", room="K7QXM2", window="2")) == "stranger"
    assert token_of(terminal("bo", name="Bo", window="1")) == "bo"
    assert token_of(terminal(name="ana", window="3")) == "ana"
    assert token_of(terminal(window="3")) == "ana"


def test_a_name_that_the_server_refused_does_not_stick_to_the_terminal(terminal):
    token_of(terminal(None, name="A" * 99, window="1"))
    with terminal(window="1") as saved:
        assert saved.name == "pat"


def test_a_code_finds_the_player_who_was_in_that_room(terminal):
    with terminal("first", room="AAAAAA"), terminal("second", room="CCCCCC"):
        pass
    assert token_of(terminal(room="AAAAAA")) == "first"


def test_a_token_is_never_offered_to_another_server(terminal):
    token_of(terminal("here"))
    assert token_of(terminal(url="ws://127.0.0.1:2/ws")) == "new"
    assert token_of(terminal(url="ws://localhost:1/ws")) == "here"


def test_only_the_owner_can_read_a_token_and_a_damaged_file_is_replaced(terminal, tmp_path):
    token_of(terminal("secret"))
    (path,) = tmp_path.glob("*/*.json")
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    path.write_bytes(b'{"token": \xff')
    with terminal() as saved:
        assert (saved.token, saved.name) == ("new", "pat")


def test_without_a_usable_folder_one_can_still_play(tmp_path):
    (tmp_path / "file").touch()
    with identities.claim(tmp_path / "file", URL, None, "pat", name_was_given=False) as who:
        who.save()
        assert "a restart will not find this seat" in who.trouble
