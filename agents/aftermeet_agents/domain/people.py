"""The people directory."""

from aftermeet_agents.domain.base import Value


class Person(Value):
    name: str
    email: str | None = None
    aliases: tuple[str, ...] = ()
    role: str | None = None
