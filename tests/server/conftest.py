import pytest

from shutbox_server.net import listener
from shutbox_server.process import node


@pytest.fixture
def no_goodbyes(monkeypatch):
    """A node that stops does not wait for work that it cannot finish soon."""
    monkeypatch.setattr(listener, "_ANSWER_SECONDS", 0)
    monkeypatch.setattr(node, "_SIGN_OFF_SECONDS", 0)
