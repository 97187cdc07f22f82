"""Measures how planning grows with a transcript's size: python -m evals.scaling [MEGABYTES]

It plans the written corpus, repeated to the given size and to a fifth of it, each in a process of its own. A ratio of 5
is linear growth.
"""

import os
import subprocess
import sys
import tempfile
from itertools import cycle
from pathlib import Path

from evals.corpus import read_corpus

PLAN = "from aftermeet.cli.main import main; main()"


def cost(size: int) -> tuple[float, float]:
    """Seconds of processor time, and the peak of memory in megabytes."""
    text = bytearray()
    for line in cycle(line for meeting in read_corpus() for line in meeting.lines if ": " in line[:30]):
        if len(text) + len(line.encode()) >= size:
            break
        text += f"{line}\n".encode()
    with tempfile.TemporaryDirectory() as home:
        Path(home, "long.txt").write_bytes(text)
        environment = {**os.environ, "AFTERMEET_HOME": home, "AFTERMEET_ENGINE": "builtin", "OPENBLAS_NUM_THREADS": "1"}
        command = [sys.executable, "-c", PLAN, "plan", f"{home}/long.txt", "--json"]
        child = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"Planning {size:,} bytes failed.")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


if __name__ == "__main__":
    largest = int(float(sys.argv[1]) * 1_000_000) if sys.argv[1:] else 5_000_000
    small, large = cost(largest // 5), cost(largest)
    for name, less, more in zip(("seconds", "megabytes"), small, large, strict=True):
        print(f"{name}: {less:.0f} and {more:.0f}, a ratio of {more / less:.1f}")
