"""Clients that go at awkward moments, and what they leave behind."""

import asyncio
import gc
import socket
import weakref

import pytest
from websockets.frames import Frame, Opcode

from shutbox_server.process.node import running
from shutbox_server.settings import Settings
from tests.support.patience import eventually
from tests.support.wire import Wire

HANDSHAKE = (
    b"GET /ws HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


@pytest.mark.parametrize("turns", range(4))
async def test_a_client_that_resets_as_the_drain_begins_does_not_stop_it(turns, tmp_path):
    async with running(Settings(port=0, data=tmp_path)) as node:
        stays = await Wire.open(f"ws://127.0.0.1:{node.port}/ws")
        with socket.create_connection(("127.0.0.1", node.port)) as goes:
            goes.send(HANDSHAKE)
            await eventually(lambda: sum(each.is_open for each in node.listener.connections) == 2)
            goes.send(Frame(Opcode.CLOSE, b"\x03\xe9").serialize(mask=True))
        for _ in range(turns):  # its unread input has made that close a reset
            await asyncio.sleep(0)
    await stays.close()
    assert stays.socket.close_code == 1012


async def test_a_closed_connection_is_freed_without_the_garbage_collector(tmp_path):
    async with running(Settings(port=0, data=tmp_path)) as node:
        wire = await Wire.open(f"ws://127.0.0.1:{node.port}/ws")
        await wire.hello("Ana")
        await wire.do("create")
        (websocket,) = [weakref.ref(each._ws) for each in node.listener.connections]
        gc.disable()
        try:
            await wire.close()
            await eventually(lambda: websocket() is None)
        finally:
            gc.enable()
