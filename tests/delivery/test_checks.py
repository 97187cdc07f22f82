"""The live check and the fault run still work, shown against stand-ins."""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from aftermeet_agents.domain.actions import ActionStatus
from evals.delivery.faults import Trial
from tests.delivery.rig import SANDBOX, payload

LIVE_CHECK = Path(__file__).parents[1] / "live" / "check_live.py"


@pytest.mark.parametrize("provider", ["google"])
def test_the_live_check_turns_test_mode_on_and_leaves_only_its_mail(rig):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", LIVE_CHECK]
    run = subprocess.run(command, env=os.environ | rig.environment, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout
    assert len(rig.writes()) == 3
    assert [(item.tool, item.title[:6], item.reached) for item in rig.arrived()] == [("email", "[TEST]", (SANDBOX,))]
    assert not rig.app.configuration.current().test_mode


@pytest.mark.parametrize("provider", ["mock"])
def test_the_fault_run_counts_duplicates_losses_and_unknowns(rig):
    plan = rig.deliver(*(payload("todo", title) for title in ("once", "twice", "missing", "unsure", "failed")))
    unsure, failed = plan.actions[3:]
    plan = plan.with_actions(unsure.but(status=ActionStatus.UNKNOWN), failed.but(status=ActionStatus.FAILED))
    trial = Trial("google", seed=1, wanted=1)
    trial.count([plan], Counter(once=1, twice=2))
    assert +trial.counts == {"duplicates": 1, "lost": 2, "unknown": 1}
    assert not trial.meets_targets()
