"""Counts in the dashboard's English."""


def count(number: int, noun: str) -> str:
    """As in "1 action" and "2 actions"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
