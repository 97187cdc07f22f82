"""Injects faults into deliveries, and counts what the stand-in ends up holding.

python -m evals.delivery.faults [--faults 1000] [--seed 1] [PROVIDER...]

The seed fixes the plans and the sequence of faults. Which of several concurrent requests meets a fault can vary.
"""

import argparse
import json
import logging
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

from aftermeet_agents.domain.actions import DELIVERED, ActionStatus
from aftermeet_agents.domain.plan import Plan
from tests.delivery.children import POINTS, kill_during_run
from tests.delivery.rig import ASKABLE, STAND_INS, TOOLS, Rig, payload, rigged
from tests.standins.service import FAULTS, Request

ACTIONS_A_PLAN = 12
PLANS_A_HOME = 5
"""Then the stand-in starts empty again, so that look-ups cost the same all through the run."""
ON_WRITES = 0.5
ON_OTHER_REQUESTS = 0.15
KILLS_A_PLAN = 0.3
MOST_RETRIES = 10
MOST_UNKNOWN = 0.02
TIMEOUT_SECONDS = 1.0
QUIET_SECONDS = 1.5
"""A late write is stored 0.2 s after the time-out, or 1.2 s after a kill."""


class Trial:
    def __init__(self, provider: str, seed: int, wanted: int) -> None:
        self._provider = provider
        self._wanted = wanted
        self._plans = random.Random(f"plans {seed}")
        self._faults = random.Random(f"faults {seed}")
        self.injected: Counter[str] = Counter()
        self.counts = Counter(dict.fromkeys(("actions", "duplicates", "lost", "unknown", "retried_by_hand"), 0))

    def run(self) -> None:
        while self.injected.total() < self._wanted:
            with tempfile.TemporaryDirectory() as home, rigged(self._provider, Path(home)) as rig:
                rig.time_out_after(TIMEOUT_SECONDS)
                rig.hurry(quiet=0.1, quiet_after_timeout=QUIET_SECONDS, quiet_after_crash=QUIET_SECONDS)
                plans = [self._deliver(rig) for _ in range(PLANS_A_HOME) if self.injected.total() < self._wanted]
                self.count(plans, Counter(rig.titles()))

    def meets_targets(self) -> bool:
        unsure = self._provider in ASKABLE and self.counts["unknown"] > MOST_UNKNOWN * self.counts["actions"]
        return not (self.counts["duplicates"] or self.counts["lost"] or unsure)

    def _deliver(self, rig: Rig) -> Plan:
        """As an operator would, who retries what failed and leaves alone what is unknown."""
        tools = [self._plans.choice(TOOLS) for _ in range(ACTIONS_A_PLAN)]
        first, self.counts["actions"] = self.counts["actions"], self.counts["actions"] + len(tools)
        plan: Plan = rig.approve(rig.plan_of(*(payload(tool, f"Item {n}") for n, tool in enumerate(tools, first))))
        if self._plans.random() < KILLS_A_PLAN:
            kill_during_run(rig, plan, self._plans.choice(tools), self._plans.choice((*POINTS, "write_late")))
            self.injected["kills"] += 1
        rig.service.interfere = lambda request: self._fault_for(rig, request)
        plan = rig.execute(plan)
        for _ in range(MOST_RETRIES):
            if failed := sum(action.status == ActionStatus.FAILED for action in plan.actions):
                self.counts["retried_by_hand"] += failed
                plan = rig.execute(plan, retry=True)
        return plan

    def _fault_for(self, rig: Rig, request: Request) -> str | None:
        is_write = rig.service.write_of(request) is not None
        if self.injected.total() >= self._wanted or self._faults.random() >= (
            ON_WRITES if is_write else ON_OTHER_REQUESTS
        ):
            return None
        self.injected["on_writes" if is_write else "on_look_ups" if request.method == "GET" else "on_drafts"] += 1
        return str(self._faults.choice(FAULTS))

    def count(self, plans: list[Plan], copies: Counter[str]) -> None:
        """Lost is anything that is not both there and reported as delivered, unless it is reported as unknown."""
        for action in (action for plan in plans for action in plan.actions):
            self.counts["duplicates"] += max(0, copies[action.title] - 1)
            if action.status == ActionStatus.UNKNOWN:
                self.counts["unknown"] += 1
            elif action.status not in DELIVERED or not copies[action.title]:
                self.counts["lost"] += 1
            if action.status != ActionStatus.UNKNOWN and (action.status not in DELIVERED or copies[action.title] != 1):
                print(f"{action.tool}, {action.status}, {copies[action.title]} copies", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("providers", nargs="*", metavar="PROVIDER", help=", ".join(STAND_INS))
    parser.add_argument("--faults", type=int, default=1000, help="for each provider")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.faults < 1 or set(arguments.providers) - set(STAND_INS):
        parser.error(f"Ask for at least one fault, and name providers from {', '.join(STAND_INS)}.")
    logging.basicConfig(level=logging.ERROR)
    met = True
    for provider in arguments.providers or STAND_INS:
        trial = Trial(provider, arguments.seed, arguments.faults)
        trial.run()
        share = round(trial.counts["unknown"] / trial.counts["actions"], 4)
        figures = {"provider": provider, "faults": trial.injected.total(), **trial.injected, **trial.counts}
        print(json.dumps({**figures, "unknown_share": share}), flush=True)
        met &= trial.meets_targets()
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
