"""One run of `shutbox play`: connect, find the room, play, and say goodbye."""

from contextlib import AsyncExitStack

from shutbox_cli.play.display.screen_choice import screen_for
from shutbox_cli.play.game_loop import Sitting
from shutbox_cli.play.room_choice import Wishes, arrive
from shutbox_cli.session.connection import reaching
from shutbox_cli.session.identities import Identity
from shutbox_cli.text.rules import rules_in_words
from shutbox_cli.text.styled import line
from shutbox_client.address import without_secrets


async def visit(url: str, identity: Identity, wishes: Wishes, *, may_host: bool) -> None:
    async with AsyncExitStack() as stack:
        client, server = await stack.enter_async_context(reaching(url, identity, may_host=may_host))
        arrival = await arrive(client, identity.saved, wishes)
        room, saved = arrival.room, identity.saved
        if room.code != saved.room and (room.my_seats or not wishes.watch):
            saved.room, saved.opened_with = room.code, wishes.table
        identity.save()

        screen = await stack.enter_async_context(screen_for(wishes.plain))
        join = f"shutbox play {room.code}" + ("" if may_host else f" --url {without_secrets(url)}")
        screen.show(
            line(("bold", f"Room {room.code}"), f". You are {client.player.name}."),
            line(f"To join: {join}"),
            line(rules_in_words(room.state.rules)),
        )
        hosting = server and server.is_ours and f"This terminal runs the server, at {url}."
        screen.show(*(line(("dim", note)) for note in (hosting, identity.trouble) if note))
        if arrival.note:
            screen.show(line(arrival.note))
        await Sitting(client, arrival, wishes, screen, server).run()
        if room.gone and room.code == saved.room:
            saved.room = None
            identity.save()
        elif not room.gone and room.my_seats and room.state.phase == "playing":
            screen.show(line(f"Your seat is kept. To come back: {join}"))
        if server and server.has_guests:
            screen.show(line("The server stops with this terminal; its games are saved."))
