import pytest

from shopcrawl.shops.limits import FEWEST_SHOPS_AT_ONCE, MOST_SHOPS_AT_ONCE, SHOPS_AT_ONCE, SHOPS_IN_A_LARGE_RUN
from shopcrawl.spiders.slots import next_limit

IDLE = {"is_busy": False, "run_bytes": 100 << 20, "has_grown": True, "free_bytes": 4 << 30}


def limits_from(limit, **state):
    """As they follow each other while there are always more shops to take."""
    limits = [limit]
    for _ in range(100):
        limits.append(next_limit(limits[-1], limits[-1], **IDLE | state))
    return limits


def test_an_idle_run_takes_more_shops_up_to_the_most():
    limits = limits_from(SHOPS_AT_ONCE)
    assert (limits[-1], limits) == (MOST_SHOPS_AT_ONCE, sorted(limits))


def test_a_run_without_work_saves_up_no_slots():
    assert next_limit(MOST_SHOPS_AT_ONCE, 0, **IDLE) == SHOPS_AT_ONCE


@pytest.mark.parametrize(
    ("shortage", "limit"),
    [
        ({"is_busy": True}, 100),
        ({"run_bytes": 1 << 30, "has_grown": False}, 100),
        ({"run_bytes": 1 << 30}, SHOPS_IN_A_LARGE_RUN),
        ({"free_bytes": 1 << 20}, FEWEST_SHOPS_AT_ONCE),
    ],
)
def test_a_shortage_holds_back_the_next_shops(shortage, limit):
    assert limits_from(100, **shortage)[-1] == limit
