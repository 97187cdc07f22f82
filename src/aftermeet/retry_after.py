"""How long a server asks to be left alone."""

import datetime as dt
import math
from email.utils import parsedate_to_datetime


def seconds_to_wait(written: str | None) -> float | None:
    """Reads a Retry-After header (seconds or an HTTP date) or a duration such as "7.5s"."""
    if not written:
        return None
    try:
        seconds = float(written.removesuffix("s"))
    except ValueError:
        try:
            seconds = (parsedate_to_datetime(written) - dt.datetime.now(dt.UTC)).total_seconds()
        except (TypeError, ValueError):
            return None
    return max(seconds, 0) if math.isfinite(seconds) else None
