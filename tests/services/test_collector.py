import gc
from contextlib import ExitStack

from aftermeet.services.collector import YOUNG_OBJECTS, collecting_seldom


def test_the_collector_is_as_before_once_the_last_of_overlapping_analyses_ends():
    usual, first, second = gc.get_threshold(), ExitStack(), ExitStack()
    first.enter_context(collecting_seldom())
    second.enter_context(collecting_seldom())
    first.close()
    assert gc.get_threshold() == (YOUNG_OBJECTS, *usual[1:])
    second.close()
    assert gc.get_threshold() == usual
