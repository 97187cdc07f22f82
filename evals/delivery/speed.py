"""Times 30 actions against a stand-in that takes 200 ms a call: concurrent against one at a time.

python -m evals.delivery.speed
"""

import json
import statistics
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path
from typing import Any

from aftermeet.settings import Settings
from aftermeet_agents.domain.plan import PlanStatus
from aftermeet_agents.ports import Provider
from tests.delivery.rig import STAND_INS, TOOLS, Rig, one_of_each, payload, rigged

ACTIONS = 30
LATENCY_SECONDS = 0.2
ROUNDS = 3
TARGET = 1 / 3


class OneAtATime:
    concurrency = 1

    def __init__(self, provider: Provider) -> None:
        self._provider = provider

    def __getattr__(self, name: str) -> Any:
        return getattr(self._provider, name)


def seconds_for_a_plan(rig: Rig) -> float:
    plan = rig.approve(rig.plan_of(*(payload(TOOLS[n % len(TOOLS)], f"Item {n}") for n in range(ACTIONS))))
    before, started = len(rig.arrived()), time.perf_counter()
    status = rig.execute(plan).status
    seconds = time.perf_counter() - started
    if status != PlanStatus.SUCCEEDED or len(rig.arrived()) != before + ACTIONS:
        sys.exit(f"The plan ended {status}, so its time means nothing.")
    return seconds


def measure(provider: str, home: Path) -> tuple[float, float]:
    """The median seconds of the concurrent and of the sequential runs, after one that does the imports."""

    def one_at_a_time(name: str, settings: Settings) -> OneAtATime:
        return OneAtATime(import_module(f"aftermeet.providers.{name}").provider(settings, home))

    with rigged(provider, home) as rig:
        rig.deliver(*one_of_each())
        rig.service.latency = LATENCY_SECONDS
        concurrent = statistics.median(seconds_for_a_plan(rig) for _ in range(ROUNDS))
        rig.restart(provider_for=one_at_a_time)
        return concurrent, statistics.median(seconds_for_a_plan(rig) for _ in range(ROUNDS))


def main() -> None:
    ratios = []
    for provider in STAND_INS:
        with tempfile.TemporaryDirectory() as home:
            concurrent, sequential = measure(provider, Path(home))
        ratios.append(concurrent / sequential)
        figures = {"concurrent_s": concurrent, "sequential_s": sequential, "ratio": ratios[-1]}
        print(
            json.dumps({"provider": provider, **{name: round(value, 3) for name, value in figures.items()}}), flush=True
        )
    sys.exit(0 if max(ratios) <= TARGET else 1)


if __name__ == "__main__":
    main()
