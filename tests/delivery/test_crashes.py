"""Processes that are killed, and many that run at once."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from aftermeet.services.background import SWEEP_SECONDS
from aftermeet.services.outcomes import Pace
from aftermeet.store.leases import LEASE_SECONDS
from aftermeet_agents.domain.errors import Refused
from tests.delivery.children import POINTS, REFUSED, execute_together, kill_during_run
from tests.delivery.rig import ASKABLE, PROVIDERS, TOOLS, one_of_each, payload
from tests.office import ME, eventually, statuses

ALL = ["The calendar", "The email", "The todo"]


def killed(rig, tool, point):
    """The action of `tool` is first, so the other two have not begun."""
    plan = rig.approve(rig.plan_of(*sorted(one_of_each(), key=lambda each: each.tool != tool)))
    kill_during_run(rig, plan, tool, point)
    assert statuses(rig.reload(plan)) == ["EXECUTING", "APPROVED", "APPROVED"]
    return plan


def swept(rig, plan):
    rig.app.background.start_sweeping(every=0.05)
    eventually(lambda: rig.reload(plan).status not in {"EXECUTING", "APPROVED"} and not rig.app.leases.is_live(plan.id))
    return rig.reload(plan)


@pytest.mark.parametrize("recovery", ["execute", "sweep"])
@pytest.mark.parametrize("point", POINTS)
@pytest.mark.parametrize("tool", TOOLS)
@pytest.mark.parametrize("provider", ASKABLE)
def test_a_killed_run_is_finished_once(rig, tool, point, recovery):
    plan = killed(rig, tool, point)
    stored = point in {"after_storing", "before_recording"}
    assert rig.titles() == [f"The {tool}"] * stored

    plan = rig.execute(plan) if recovery == "execute" else swept(rig, plan)
    assert statuses(plan) == ["SUCCEEDED"] * 3
    assert [action.attempts for action in plan.actions] == [1 if stored else 2, 1, 1]
    assert rig.titles() == ALL


@pytest.mark.parametrize("tool", TOOLS)
@pytest.mark.parametrize("provider", ASKABLE)
def test_a_write_that_lands_after_its_process_died_is_not_repeated(rig, tool):
    rig.hurry(quiet_after_crash=60)
    plan = rig.execute(killed(rig, tool, "write_late"))
    assert statuses(plan) == ["SUCCEEDED"] * 3
    assert rig.titles() == ALL


@pytest.mark.parametrize("point", POINTS)
@pytest.mark.parametrize("provider", ["logic_apps"])
def test_a_killed_call_that_cannot_be_looked_up_is_unknown_and_the_rest_run(rig, point):
    plan = killed(rig, "email", point)
    before = len(rig.arrived("email"))
    assert statuses(rig.execute(plan)) == ["UNKNOWN", "SUCCEEDED", "SUCCEEDED"]
    assert len(rig.arrived("email")) == before


@pytest.mark.parametrize("provider", ASKABLE)
def test_a_run_killed_among_concurrent_calls_is_finished_once(rig):
    payloads = [payload(TOOLS[number % 3], f"Item {number:02}") for number in range(12)]
    plan = rig.approve(rig.plan_of(*payloads))
    kill_during_run(rig, plan, "email", "after_storing")
    rig.arrived()
    assert rig.execute(plan).status == "SUCCEEDED"
    assert rig.titles() == [f"Item {number:02}" for number in range(12)]


@pytest.mark.parametrize("provider", ASKABLE)
def test_a_recovery_that_is_killed_too_is_finished_once(rig):
    plan = killed(rig, "email", "write_lost")
    kill_during_run(rig, plan, "email", "after_storing")
    assert rig.execute(plan).status == "SUCCEEDED"
    assert rig.titles() == ALL


@pytest.mark.parametrize("provider", ["google"])
def test_a_refused_retry_does_not_hide_a_killed_run_from_the_sweep(rig):
    plan = killed(rig, "todo", "after_storing")
    with pytest.raises(Refused):
        rig.execute(plan, retry=True)
    assert plan.id in rig.app.leases.abandoned()
    assert swept(rig, plan).status == "SUCCEEDED"


@pytest.mark.parametrize("provider", ["mock"])
def test_undo_does_not_hide_a_run_that_died_between_two_actions(rig):
    plan = rig.approve(rig.plan_of(*one_of_each()))
    rig.execute(plan, only=[plan.actions[0].action_id])
    rig.restart(lease_seconds=0.01)
    rig.app.execution.claim(plan.id, ME)
    rig.restart()
    eventually(rig.app.leases.abandoned)
    with pytest.raises(Refused, match="cut short"):
        rig.app.execution.undo(plan.id, ME)
    assert statuses(swept(rig, plan)) == ["SUCCEEDED"] * 3


@pytest.mark.parametrize("provider", ["google"])
def test_running_one_action_of_a_killed_run_leaves_none_behind(rig):
    plan = killed(rig, "todo", "before_call")
    assert rig.execute(plan, only=[plan.actions[1].action_id]).status == "SUCCEEDED"
    assert rig.titles() == ALL


def test_the_waits_before_a_recovery_add_up_to_under_thirty_seconds():
    assert LEASE_SECONDS + SWEEP_SECONDS + Pace().quiet_after_crash < 30


@pytest.mark.parametrize("provider", PROVIDERS)
def test_of_32_threads_one_runs_the_plan(rig):
    rig.app.leases.seconds = 120
    plan, line = rig.approve(rig.plan_of(*one_of_each())), threading.Barrier(32)

    def execute(_):
        line.wait(120)
        try:
            return rig.execute(plan).status
        except Refused:
            return "refused"

    with ThreadPoolExecutor(32) as pool:
        assert sorted(pool.map(execute, range(32))) == ["SUCCEEDED"] + ["refused"] * 31
    assert rig.titles() == ALL


@pytest.mark.parametrize("provider", ASKABLE)
def test_of_32_processes_one_runs_the_plan(rig):
    plan = rig.approve(rig.plan_of(*one_of_each()))
    assert sorted(execute_together(rig, plan, 32)) == [0] + [REFUSED] * 31
    assert rig.reload(plan).status == "SUCCEEDED"
    assert rig.titles() == ALL
    assert len(rig.writes()) == 3
