"""Plays a bare client's seats, to bring a room to where a browser test begins."""


async def move(wire):
    turn = wire.state["turn"]
    if turn["dice"]:
        await wire.do("shut", tiles=turn["options"][0])
    else:
        await wire.do("roll")


async def play_turn(wire):
    def turn():
        return wire.state["round"], wire.state["turn"] and wire.state["turn"]["seat"]

    mine = turn()
    while turn() == mine:
        await move(wire)


async def play_badly(wire):
    """Finishes a match in which this client has every seat but the bots', smallest tiles first."""
    while wire.state["phase"] == "playing":
        await wire.sees(lambda state: wire.is_to_move or state["phase"] == "finished")
        if turn := wire.state["turn"]:
            await (wire.do("shut", tiles=turn["options"][-1]) if turn["dice"] else wire.do("roll"))


async def finished_match(wire, *bots, nonce="n", **rules):
    """Plays a match in a new room, and gives the review of each seat."""
    await wire.do("create", rules=rules)
    for level in bots:
        await wire.do("add_bot", level=level)
    await wire.do("nonce", value=nonce)
    await wire.do("start")
    await play_badly(wire)
    return (await wire.do("review"))["review"]["seats"]
