"""Aftermeet turns a meeting transcript into approved actions.

`__all__` is the Python API. Everything else, here and in `aftermeet_agents`, is internal.
"""

from aftermeet_agents.language.dates import resolve_date

__all__ = ["resolve_date"]
