"""The list of what can be typed."""

from shutbox_cli.text.styled import Line, line

COMMANDS = {
    "Enter, roll": "roll two dice; Enter also shuts the only option",
    "1, roll 1": "roll one die, where the rules allow it",
    "5 4": "shut these tiles; 5,4 and 5+4 work too",
    "undo, u": "take back your last shut",
    "hint, h": "see what each choice is worth",
    "say TEXT": "chat",
    "look": "show the seats and the box",
    "standin [SEAT]": "let Steady play for someone who is offline",
    "start, rematch": "begin a match (host)",
    "bot LEVEL": "seat a house bot: gentle, steady or sharp (host)",
    "bots, invite BOT": "list the bots online; invite one (host)",
    "local NAME": "add a seat that is played from this terminal",
    "rules [CHANGES]": "show the rules, or change them: rules best-of 3 (host)",
    "remove SEAT": "clear a seat, by number or name (host)",
    "sit, watch": "take a seat; give yours up and watch",
    "check, save [FILE]": "check the last match's dice; save its record",
    "review [SEAT]": "see the last match's luck, skill and mistakes",
    "stats": "see your statistics",
    "quit, leave": "stop and keep your seat; give it up for good",
}

_DAILY_COMMANDS = {
    **{typed: COMMANDS[typed] for typed in ("Enter, roll", "1, roll 1", "5 4", "look", "stats")},
    "quit": "stop; your try waits for you",
}


def help_lines(*, is_daily: bool) -> list[Line]:
    commands = _DAILY_COMMANDS if is_daily else COMMANDS
    return [
        line("Shut tiles that add up to your roll, and roll again until you cannot."),
        line("What stays open is your score, and the lowest score wins."),
        *(line(("bold", f"  {typed:<20}"), does) for typed, does in commands.items()),
    ]
