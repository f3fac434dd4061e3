from importlib.metadata import version


async def test_another_client_with_the_token_finds_the_rooms(player):
    first = await player()
    hosted, playing, left = (
        await first.create(watch=True),
        await first.create(),
        await first.create(),
    )
    await playing.start()
    await left.leave()
    second = await player(token=first.token)
    rooms = await second.my_rooms()
    assert [(each.room, each.my_turn, each.to_move) for each in rooms] == [
        (playing.code, True, ["Ana"]),
        (hosted.code, False, []),
    ]
    assert second.server.version == version("shutbox")
    assert "my_rooms" in second.server.features
