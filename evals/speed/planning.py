"""The whole plan of a long meeting, against one pass of MiniLM over its lines and against a shorter meeting."""

import resource
import secrets
import statistics
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice, product
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from aftermeet.bootstrap import Application
from aftermeet.knowledge.download import ModelFiles
from aftermeet.knowledge.embedding import FILES, MAX_TOKENS, REPOSITORY
from aftermeet.services.intake import Submission
from aftermeet.transcripts import read_transcript
from aftermeet_agents.domain.plan import Plan
from aftermeet_agents.domain.rooms import DEFAULT_ROOM
from evals.speed._material import application, sentences_in, sparse_speech, speech
from evals.speed.results import Result, compared, seconds_for

LINES, MANY_LINES, CLAUSES = 1_000, 10_000, 1_000
RUNS = 3
BATCH_SIZES = (1, 8, 32)
TRIAL_LINES = 64
LANGUAGES = {"en": "English", "ko": "Korean"}

Pass = Callable[[Sequence[str], int], None]


def measure() -> Iterator[Result]:
    for language, name in LANGUAGES.items():
        yield _against_minilm(speech(language), name)
    yield _against_minilm(speech("en"), "English", remembering=True)
    yield _against_minilm(sparse_speech("en"), "task-poor English", remembering=True)
    # In a process of its own, so that the peak of memory is the plan's.
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        yield from pool.submit(_growth).result()


def _against_minilm(lines: Sequence[str], name: str, *, remembering: bool = False) -> Result:
    one_pass, batch = _quickest_pass(lines[:LINES])
    ours, theirs = iter(lines), iter(lines)
    room = ", in a room that remembers as many," if remembering else ""
    with application(CLAUSES, sentences_in(lines[(RUNS + 1) * LINES :])) as app:
        return compared(
            f"Plan of {LINES:,} {name} lines{room} against MiniLM in batches of {batch}",
            lambda: _plan(app, ours, LINES, remembering=remembering),
            lambda: seconds_for(partial(one_pass, list(islice(theirs, LINES)), batch)),
            runs=RUNS,
            most=1.5,
        )


def _growth() -> list[Result]:
    lines = speech("en")
    unread = iter(lines)
    with application(CLAUSES, sentences_in(lines[-LINES:])) as app:
        _plan(app, unread, LINES)
        before = [_plan(app, unread, LINES) for _ in range(2)]
        long = _plan(app, unread, MANY_LINES)
        short = statistics.median([*before, *(_plan(app, unread, LINES) for _ in range(2))])
    return [
        Result(
            f"Plan of {MANY_LINES:,} lines against {LINES:,}", long / short, 12, f"{long:.1f} s against {short:.1f} s"
        ),
        Result(f"Memory for {MANY_LINES:,} lines", _peak_bytes() / 1e9, 1, "GB at the process's peak"),
    ]


def _plan(app: Application, unread: Iterator[str], count: int, *, remembering: bool = False) -> float:
    """Seconds from pasted text to a stored plan. No line is planned twice, so that no cache helps."""
    lines = list(islice(unread, count))
    actor = app.access.operator()
    room_id = DEFAULT_ROOM if remembering else app.rooms.create(actor, secrets.token_hex(4)).id
    plans: list[Plan] = []

    def plan() -> None:
        submission = Submission(read_transcript("\n".join(lines)), room_id=room_id)
        plans.append(app.workflow.analysed(app.workflow.open(submission, actor)))

    seconds = seconds_for(plan)
    # Nobody waits for this, but the next plan is checked against what it finds.
    app.reflection.reflect(room_id)
    if len(lines) < count or not plans[0].actions or not plans[0].evidence or plans[0].guidelines_notice:
        raise RuntimeError(f"The plan of {len(lines):,} lines lacks actions or clauses. {plans[0].guidelines_notice}")
    return seconds


def _quickest_pass(lines: Sequence[str]) -> tuple[Pass, int]:
    """Threads that spin while idle help on a quiet machine and hinder on a busy one, so both ways are tried."""
    typical = sorted(lines, key=len)[len(lines) // 2 :][:TRIAL_LINES]
    ways = list(product((_minilm(spinning=True), _minilm(spinning=False)), BATCH_SIZES))
    return min(ways, key=lambda way: min(seconds_for(partial(way[0], typical, way[1])) for _ in range(2)))


def _minilm(*, spinning: bool) -> Pass:
    """On every core, with the lines sorted by length so that batches have little padding."""
    import onnxruntime
    from tokenizers import Tokenizer, Truncation

    tokenizer_file, weights = ModelFiles(REPOSITORY, FILES).paths()
    tokenizer = Tokenizer.from_file(str(tokenizer_file)).compile()
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry("session.intra_op.allow_spinning", str(int(spinning)))
    session = onnxruntime.InferenceSession(str(weights), options, providers=["CPUExecutionProvider"])

    def one_pass(lines: Sequence[str], batch: int) -> None:
        encoded = (tokenizer.encode(line, padding=None, truncation=Truncation(MAX_TOKENS)).ids for line in lines)
        rows = sorted(encoded, key=len, reverse=True)
        for at in range(0, len(rows), batch):
            ids = np.array([row + [0] * (len(rows[at]) - len(row)) for row in rows[at : at + batch]], np.int64)
            session.run(None, {"input_ids": ids, "attention_mask": np.sign(ids), "token_type_ids": np.zeros_like(ids)})

    return one_pass


def _peak_bytes() -> int:
    if sys.platform == "linux":
        # There, getrusage would also count the parent's peak.
        return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
