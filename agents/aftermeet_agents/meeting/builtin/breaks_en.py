"""Where an English sentence ends without a full stop."""

from collections.abc import Iterator


def breaks(text: str) -> Iterator[int]:
    return iter(())
