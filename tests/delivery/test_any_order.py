"""Whatever the operator does, in whatever order and under whatever faults: never twice, never unapproved."""

import contextlib
import itertools
import shutil
import tempfile
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from aftermeet_agents.domain.errors import Refused
from tests.delivery.rig import GUESTS, PROVIDERS, SANDBOX, TOOLS, one_of_each, payload, rigged
from tests.office import ME

tools = st.sampled_from(TOOLS)
some_tools = st.sets(tools, min_size=1)
faults = st.sampled_from([None, "rate_limit", "error_before", "error_after", "drop_before", "drop_after"])
SIMULATED = {"rate_limit": "unauthorized", "error_before": "timeout", "drop_before": "email"}


class Operator(RuleBasedStateMachine):
    """The plan has one action a tool. Each edit gives it a new title, by which its copies are told apart."""

    def __init__(self, provider, home, seen):
        super().__init__()
        self.closing = contextlib.ExitStack()
        self.closing.callback(shutil.rmtree, home)
        self.rig = self.closing.enter_context(rigged(provider, home))
        self.plan = self.rig.plan_of(*one_of_each())
        self.seen, self.edits = seen, itertools.count(1)
        self.test_mode = False
        self.approvals = {}
        """For each tool with a standing approval: the title, and whether it was given in test mode."""
        self.before = Counter()
        self.allowed = set()

    def teardown(self):
        self.closing.close()

    def action(self, tool):
        return self.rig.reload(self.plan).actions[TOOLS.index(tool)]

    @initialize(on=st.booleans())
    def begin(self, on):
        self.switch_test_mode(on)

    @rule(on=st.booleans())
    def switch_test_mode(self, on):
        self.rig.set(test_mode=str(on))
        self.test_mode = on

    @rule(chosen=some_tools)
    def approve(self, chosen):
        for tool in sorted(chosen):
            with contextlib.suppress(Refused):
                self.rig.approve(self.plan, self.action(tool))
                self.approvals[tool] = self.action(tool).title, self.test_mode

    @rule(tool=tools)
    def edit(self, tool):
        with contextlib.suppress(Refused):
            edited = payload(tool, f"The {tool}, edit {next(self.edits)}")
            self.rig.app.editing.edit(self.plan.id, ME, self.action(tool).action_id, edited)
            self.approvals.pop(tool, None)

    @rule(tool=tools)
    def skip(self, tool):
        with contextlib.suppress(Refused):
            self.rig.app.approvals.skip(self.plan.id, ME, self.action(tool).action_id)
            self.approvals.pop(tool, None)

    @rule(fault=faults, lasting=st.booleans(), blind=st.booleans(), retry=st.booleans())
    def execute(self, fault, lasting, blind, retry):
        """A lasting fault hits every write, not only each tool's first. A blind run's look-ups fail."""
        service, hit = self.rig.service, set()

        def interfere(request):
            if not (tool := service.write_of(request)):
                return "error_before" if blind and hit and request.method == "GET" else None
            is_first = tool not in hit
            hit.add(tool)
            return fault if lasting or is_first else None

        if service:
            service.interfere = interfere
        else:
            self.rig.set(mock_failure=SIMULATED.get(fault, "lost_reply") if fault else "none")
        self.allowed = {
            f"[TEST] {title}" if self.test_mode else title
            for title, in_test_mode in self.approvals.values()
            if self.test_mode or not in_test_mode
        }
        with contextlib.suppress(Refused):
            self.rig.execute(self.plan, retry=retry)
        if service:
            service.interfere = lambda request: None

    @rule(chosen=some_tools, fault=faults, lasting=st.booleans(), blind=st.booleans())
    def approve_and_execute(self, chosen, fault, lasting, blind):
        self.approve(chosen)
        self.execute(fault, lasting, blind, retry=False)

    @rule(chosen=some_tools)
    def approve_then_switch_and_execute(self, chosen):
        self.approve(chosen)
        self.switch_test_mode(not self.test_mode)
        self.execute(None, lasting=False, blind=False, retry=False)

    @rule()
    def undo(self):
        with contextlib.suppress(Refused):
            self.rig.app.execution.undo(self.plan.id, ME)
        for tool in TOOLS:
            if self.action(tool).status == "UNDONE":
                self.approvals.pop(tool, None)

    @rule()
    def settle_truthfully(self):
        for action in map(self.action, TOOLS):
            with contextlib.suppress(Refused):
                done = title_at_provider(action) in self.rig.titles()
                self.rig.app.execution.settle(self.plan.id, ME, action.action_id, done=done)

    @invariant()
    def never_twice(self):
        arrived = self.rig.arrived()
        assert set(Counter(item.title for item in arrived).values()) <= {1}
        assert set(Counter(item.tool for item in arrived if "[TEST]" not in item.title).values()) <= {1}

    @invariant()
    def never_unapproved(self):
        arrived = self.rig.arrived()
        now = Counter(item.title for item in arrived)
        assert set(now - self.before) <= self.allowed
        assert all(item.reached in {(), (SANDBOX,) if "[TEST]" in item.title else GUESTS} for item in arrived)
        self.before, self.allowed = now, set()

    @invariant()
    def cards_tell_the_truth(self):
        titles = self.rig.titles()
        for action in self.rig.reload(self.plan).actions:
            self.seen.add(action.status)
            assert action.status != "EXECUTING"
            if action.status == "SUCCEEDED":
                assert title_at_provider(action) in titles
            elif action.status != "UNKNOWN":
                assert action.title not in titles


def title_at_provider(action):
    return f"[TEST] {action.title}" if action.test_mode else action.title


@pytest.mark.parametrize("provider", PROVIDERS)
def test_never_twice_and_never_unapproved(provider, tmp_path):
    seen = set()
    run_state_machine_as_test(
        lambda: Operator(provider, Path(tempfile.mkdtemp(dir=tmp_path)), seen),
        settings=settings(
            max_examples=12, stateful_step_count=25, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
        ),
    )
    assert seen >= {"APPROVED", "SUCCEEDED"}
