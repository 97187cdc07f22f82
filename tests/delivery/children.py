"""Real processes that execute a plan, and the points at which one is killed."""

import contextlib
import multiprocessing
import os
import signal
import sys
from importlib import import_module

from aftermeet.bootstrap import open_application
from aftermeet_agents.domain.errors import Refused
from tests.delivery.rig import PACE
from tests.office import ME, eventually

POINTS = (
    "before_call",  # the attempt is recorded, and the provider has heard nothing
    "write_lost",  # the write has left, and never arrives; a mail's draft exists
    "after_storing",  # the provider has stored it, and not yet answered
    "before_recording",  # the provider has answered, and the result is not yet recorded
)
SHORT_LEASE = 0.2
REFUSED = 4
PATIENCE = 120

# Each child is forked from one clean process that has done the slow imports.
PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload(
    [
        "aftermeet.bootstrap",
        "aftermeet.providers.google.workspace",
        "aftermeet.providers.microsoft.workspace",
        "aftermeet.store.checkpoints",
        "aftermeet_agents.meeting.builtin",
        "aftermeet_agents.meeting.graph",
        "googleapiclient.discovery",
        "httpcore",
        "msal",
        "pytest",
    ]
)


def kill_during_run(rig, plan, tool, point):
    """Returns once the child is dead and its lease has run out. `write_late` is stored some time after the kill."""
    service, waiting = rig.service, [True]
    child = PROCESSES.Process(target=_execute_until, args=(rig.environment, plan.id, tool, point), daemon=True)

    def kill_at(request, *points):
        with service.lock:
            if not (waiting and point in points and service.write_of(request) == tool):
                return False
            waiting.clear()
        eventually(lambda: child.pid)
        os.kill(child.pid, signal.SIGKILL)
        return True

    fates = {"write_lost": "drop_before", "write_late": "late"}
    usual = service.interfere, service.afterwards
    service.interfere = lambda request: fates[point] if kill_at(request, *fates) else None
    service.afterwards = lambda request: kill_at(request, "after_storing")
    with _running([child]):
        child.join(PATIENCE)
        assert child.exitcode == -signal.SIGKILL
    service.interfere, service.afterwards = usual
    eventually(lambda: plan.id in rig.app.leases.abandoned())


def execute_together(rig, plan, count):
    """The exit code of each process: 0 if it ran the plan, or REFUSED."""
    line = PROCESSES.Barrier(count)
    children = [
        PROCESSES.Process(target=_execute_with_others, args=(rig.environment, plan.id, line), daemon=True)
        for _ in range(count)
    ]
    with _running(children):
        for child in children:
            child.join(PATIENCE)
        return [child.exitcode for child in children]


@contextlib.contextmanager
def _running(children):
    try:
        for child in children:
            child.start()
        yield
    finally:
        for child in children:
            if child.is_alive():
                child.kill()
                child.join()


def _execute_with_others(environment, plan_id, line):
    app = open_application(environment, pace=PACE, lease_seconds=PATIENCE)
    line.wait(PATIENCE)
    try:
        app.workflow.execute(plan_id, ME)
    except Refused:
        sys.exit(REFUSED)


def _execute_until(environment, plan_id, tool, point):
    def provider_for(name, settings):
        provider = import_module(f"aftermeet.providers.{name}").provider(settings, app.home)
        deliver = provider.deliver

        def deliver_and_die(attempt, proceed):
            die_at(attempt, "before_call")
            receipt = deliver(attempt, proceed)
            die_at(attempt, "before_recording")
            return receipt

        provider.deliver = deliver_and_die
        return provider

    def die_at(attempt, here):
        if (here, attempt.delivery.payload.tool) == (point, tool):
            os.kill(os.getpid(), signal.SIGKILL)

    app = open_application(environment, provider_for=provider_for, pace=PACE, lease_seconds=SHORT_LEASE)
    app.workflow.execute(plan_id, ME)
