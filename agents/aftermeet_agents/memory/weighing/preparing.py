"""Reads a fact into the form in which it is weighed, ahead of the plan or live turn that would wait for that."""

from aftermeet_agents.domain.memory import Fact
from aftermeet_agents.memory.comparing import position_of_fact
from aftermeet_agents.memory.weighing.sides import side_of
from aftermeet_agents.memory.weighing.sorts import trained_sorts


def prepare(fact: Fact) -> None:
    """It only fills caches that go by the fact's words. Whatever they lack is read when it is needed."""
    position = position_of_fact(fact)
    side = side_of(position)
    trained_sorts(position)
    _ = position.keys, position.exempt, position.around, side.rambles, side.afterthoughts, side.faint, side.fields
