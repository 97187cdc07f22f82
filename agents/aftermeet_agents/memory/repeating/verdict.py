"""Decides whether one task repeats another."""

import datetime as dt
import json
from functools import cache, lru_cache
from importlib.resources import files

from aftermeet_agents.memory.comparing.cues import says
from aftermeet_agents.memory.comparing.work import is_same_work
from aftermeet_agents.memory.repeating.signals import signals_of
from aftermeet_agents.memory.repeating.tasks import Task
from aftermeet_agents.memory.weighing.sides import Signals

BAR = 0.75
"""In log odds. It is above even, because approving all skips a duplicate."""
DECISIVE = ("other mark", "another's own")
TELLING_APART = ("other names", "other modifier", "another", "regular")
"""With none of these in the talk, titles that say the same are enough."""
MOST_OF_A_TITLE = 0.5
SHORTEST_ROUND = dt.timedelta(days=5)


@lru_cache(maxsize=8192)
def repeats(old: Task, new: Task) -> bool:
    """Events are taken to fall on one day."""
    return _are_alike(old, new) and not is_ruled_out(old, new)


def _are_alike(old: Task, new: Task) -> bool:
    if not old.talk or not new.talk:
        is_same_hour = old.start == new.start and isinstance(new.start, dt.datetime)
        return is_same_work(old.work, new.work, is_event=new.is_event, loosely=is_same_hour)
    # Most pairs end here, before the signals, which are slow.
    is_known = max(new.whole.share(old.things), old.whole.share(new.things)) >= MOST_OF_A_TITLE
    if not is_known and not is_same_work(old.work, new.work, is_event=new.is_event):
        return False
    return speak_for_a_repeat(signals_of(old, new), trained_weights())


def is_ruled_out(old: Task, new: Task) -> bool:
    """Each person's own copy, another of a numbered series, or the next round of regular work."""
    if old.work.marks and new.work.marks and old.work.marks != new.work.marks:
        return True
    if new.is_event:
        return False
    if new.owner != old.owner and (old.work.is_personal or new.work.is_personal):
        return True
    is_later = old.day != new.day if old.day and new.day else new.said_on - old.said_on >= SHORTEST_ROUND
    return is_later and any(each.work.is_regular or says("again", each.quote) for each in (old, new))


def speak_for_a_repeat(signals: Signals, weights: Signals) -> bool:
    if any(map(signals.get, DECISIVE)):
        return False
    if signals["same by the titles"] and not any(map(signals.get, TELLING_APART)):
        return True
    is_tied = signals["title known"] >= MOST_OF_A_TITLE and (
        signals["both titles known"] or signals["two words shared"]
    )
    return bool(is_tied) and sum(value * weights.get(name, 0) for name, value in signals.items()) > BAR


@cache
def trained_weights() -> Signals:
    """`python -m evals.duplicate_training` writes them."""
    weights: Signals = json.loads(files(__package__).joinpath("weights.json").read_text("utf-8"))
    return weights
