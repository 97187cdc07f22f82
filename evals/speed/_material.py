"""Speech and guidelines of any size, made from the written corpus."""

import random
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from aftermeet.bootstrap import Application, open_application
from aftermeet.knowledge.embedding import Embedder
from aftermeet.services.guidelines import Source
from evals.corpus import read_corpus

CLAUSES_A_DOCUMENT = 50
SENTENCES_A_CLAUSE = 3
CATEGORIES = ("finance", "travel", "people", "security", "legal")


def speech(language: str) -> list[str]:
    """Whole meetings end to end, shuffled so that each stretch has every style."""
    meetings = read_corpus(language)
    random.Random(0).shuffle(meetings)
    return [line for meeting in meetings for line in meeting.lines if ": " in line[:30]]


def sparse_speech(language: str) -> list[str]:
    """The same with only every tenth meeting's tasks, so that a long stretch has about as many as a real meeting."""
    meetings = read_corpus(language)
    random.Random(0).shuffle(meetings)
    lines: list[str] = []
    for number, meeting in enumerate(meetings):
        tasks = {mark.line for mark in meeting.marks if mark.item is not None and number % 10}
        lines += (line for at, line in enumerate(meeting.lines, 1) if at not in tasks and ": " in line[:30])
    return lines


def sentences_in(lines: Sequence[str]) -> list[str]:
    said = (line.partition(": ")[2] for line in lines)
    return list(dict.fromkeys(text for text in said if 50 < len(text) < 160 and text[0].isalpha() and text[-1] == "."))


def document(number: int, sentences: Sequence[str]) -> Source:
    chance = random.Random(number)
    clauses = (
        f"## Rule {place + 1}\n\n{' '.join(chance.sample(sentences, SENTENCES_A_CLAUSE))}"
        for place in range(CLAUSES_A_DOCUMENT)
    )
    return Source(f"handbook-{number}.md", "\n\n".join([f"# Handbook {number}", *clauses]).encode())


@contextmanager
def application(
    clauses: int, sentences: Sequence[str], embedder: Embedder | None = None, database_url: str = ""
) -> Iterator[Application]:
    """With the default settings, in a home of its own."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        app = open_application({"AFTERMEET_HOME": home, "AFTERMEET_DATABASE_URL": database_url}, embedder=embedder)
        for number in range(clauses // CLAUSES_A_DOCUMENT):
            app.guidelines.add([document(number, sentences)], category=CATEGORIES[number % len(CATEGORIES)])
        held = sum(each.clause_count for each in app.guidelines.documents())
        if held != clauses or app.guidelines.notice():
            raise RuntimeError(f"The library has {held} of {clauses} clauses. {app.guidelines.notice() or ''}")
        yield app
