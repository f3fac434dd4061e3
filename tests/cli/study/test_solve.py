import pytest

from tests.cli.in_process import shutbox


def solve(flags):
    return shutbox("solve", *flags.split())


def test_the_figures_for_some_rules():
    assert solve("--tiles 10 --one-die Total-Six").lines == [
        "10 tiles, one die at a total of 6 or less, any combination, scored by sum.",
        "Best chance to shut the box: 5.3825%",
        "Lowest expected score: 16.5779",
    ]


def test_levels_and_a_users_strategy_are_evaluated(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "small.py").write_text("def tiles(p): return max(p.options[::-1], key=len)")
    *_, steady, gentle, small = solve(
        "--strategy STEADY --strategy gentle --strategy small.py"
    ).lines
    assert (steady, gentle) == ("STEADY 12.2683 5.5634% 0.2862", "gentle 22.6607 1.4282% 6.3996")
    assert small.startswith("small.py 24.2253 1.0649% ")


def test_a_users_random_strategy_is_sent_to_the_arena(tmp_path):
    path = tmp_path / "lucky.py"
    path.write_text("import random\ntiles = lambda p, r=random.Random(1): r.choice(p.options)")
    assert shutbox("solve", "--strategy", path).complaint(1).endswith("Try it in the arena.")


@pytest.mark.parametrize(
    "roll", ["--roll 8", "--roll 5 3", "--roll 5,3", "--roll=5 3", "--roll 5 + 3", "--roll ５，３"]
)
def test_every_shut_of_a_roll_however_it_is_typed(roll):
    assert solve(roll).lines[1:7] == [
        "With 1 2 3 4 5 6 7 8 9 open and a roll of 8:",
        "",
        "Choice Chance to shut Expected score",
        "shut 8 11.8771% * 9.0407 *",
        "shut 1 7 5.3167% 14.7189",
        "shut 3 5 5.7659% 15.1128",
    ]


@pytest.mark.parametrize("tiles", ["3 4", "4, 3", "3-4", "[3,4]", "3 and 4"])
def test_one_die_or_two_however_the_box_is_typed(tiles):
    assert solve(f"--open {tiles} --tiles 9").lines[4:6] == [
        "two dice 18.9815% * 5.2546 *",
        "one die 5.5556% 5.6389",
    ]


def test_the_faces_count_when_the_rules_say_so():
    lines = solve("--shuts faces --roll 2 6").lines
    assert [line.rpartition("%")[0].split()[1:-1] for line in lines[4:-2]] == [["8"], ["2", "6"]]


def test_a_roll_with_no_combination():
    last = solve("--open 2 3 5 --roll 6 --scoring digits").lines[-1]
    assert last == "Nothing can be shut, so the turn ends with a score of 235."


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--open 4 10", "There is no tile 10: this box holds 1 to 9."),
        ("--open 0-999999999", "There is no tile 0"),
        ("--open 1-4 4", "The box has only one 4."),
        ("--open ,", "--open takes tiles"),
        ("--open four\x1b", 'not "four\ufffd".'),
        ("--roll 13", "--roll takes a total or two faces"),
        ("--roll 7 1", "--roll takes a total or two faces"),
        ("--roll 1 2 3", "--roll takes a total or two faces"),
        ("--roll 1", "A roll of 1 needs one die"),
        ("--roll 8 --shuts faces", "give both faces"),
        ("--roll 8 --strategy sharp", "takes no --open or --roll"),
        ("--tiles 12 --scoring digits", "for a box of 9 tiles only"),
    ],
)
def test_a_mistake_gets_one_line(flags, message):
    assert message in solve(flags).complaint(2)
