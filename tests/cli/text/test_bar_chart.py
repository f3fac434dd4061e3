import pytest

from shutbox_cli.text.bar_chart import spread_lines
from shutbox_cli.text.styled import plain
from shutbox_protocol.statistics import ScoreCount


@pytest.mark.parametrize(
    ("highest", "band"), [(3, "3"), (45, "41-45"), (78, "71-80"), (2345, "1000-9999")]
)
def test_a_spread_keeps_shut_boxes_apart_and_shows_a_rare_score(highest, band):
    spread = [ScoreCount(score=0, count=500), ScoreCount(score=highest, count=1)]
    first, *_, last = (plain(line).strip() for line in spread_lines(spread, highest))
    assert (first, last) == (f"shut | {'█' * 30} 500", f"{band} | █ 1  <- you")
