import gc
import sys
import weakref
from contextlib import ExitStack

from aftermeet.services.interpreter import LONG_ANALYSIS, YOUNG_OBJECTS, tuned_for_long_work


class Cycle:
    def __init__(self):
        self.itself = self


def test_the_interpreter_is_as_before_once_the_last_of_overlapping_analyses_ends():
    usual, seconds, first, second = gc.get_threshold(), sys.getswitchinterval(), ExitStack(), ExitStack()
    first.enter_context(tuned_for_long_work())
    second.enter_context(tuned_for_long_work())
    first.close()
    assert gc.get_threshold() == (YOUNG_OBJECTS, *usual[1:])
    assert sys.getswitchinterval() < seconds
    second.close()
    assert (gc.get_threshold(), sys.getswitchinterval()) == (usual, seconds)


def test_the_garbage_of_long_analyses_does_not_pile_up():
    garbage = []
    for _ in range(YOUNG_OBJECTS // LONG_ANALYSIS + 1):
        with tuned_for_long_work():
            garbage.append(weakref.ref(Cycle()))
            for _ in range(LONG_ANALYSIS + 1000):
                Cycle()
    assert garbage[0]() is None
    assert gc.get_freeze_count() == 0
