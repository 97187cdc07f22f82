"""Scores `grounded`: python -m evals.questions POLICIES_FOLDER FILE [--misses]

The folder holds the libraries. A line of the file has `library`, `question`, `answerable`, `kind` and `source`,
which is a file's path in the library or an article such as 제60조. Only totals are printed, unless --misses is given.
Any other library is a Markdown file in `libraries`, beside FILE.
"""

import argparse
import os
import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from pydantic import BaseModel

from aftermeet.bootstrap import Application, open_application
from aftermeet.services.asking import Question
from aftermeet.services.guidelines import sources_at
from aftermeet_agents.domain.answers import Citation
from aftermeet_agents.domain.guidelines import Clause

LIBRARIES = {"tts-handbook": "tts-handbook", "labor-act-ko": "labor-standards-act-ko.pdf"}


class Labelled(BaseModel):
    library: str
    question: str
    answerable: bool
    kind: str
    source: str | None = None


class Outcome(BaseModel):
    asked: Labelled
    grounded: bool
    cites_source: bool


def labelled_in(file: Path) -> list[Labelled]:
    return [Labelled.model_validate_json(line) for line in file.read_bytes().splitlines() if line]


@contextmanager
def holding(library: str, policies: Path, sets: Path, **settings: str) -> Iterator[Application]:
    path = policies / LIBRARIES[library] if library in LIBRARIES else sets / "libraries" / f"{library}.md"
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        app = open_application({**os.environ, "AFTERMEET_HOME": home, **settings})
        for added in app.guidelines.add(sources_at([path])):
            if added.error:
                raise added.error
        yield app


def is_from(citation: Citation | Clause, source: str) -> bool:
    if re.fullmatch(r"제\d+조(의\d+)?", source):
        return bool(re.search(rf"{source}(?!의\d)", citation.section or ""))
    return citation.source == PurePosixPath(source).name


def outcomes(app: Application, questions: Sequence[Labelled]) -> Iterator[Outcome]:
    for asked in questions:
        answer = app.asking.ask(app.access.operator(), Question(asked.question)).answer
        cited = any(is_from(citation, asked.source) for citation in answer.citations) if asked.source else False
        yield Outcome(asked=asked, grounded=answer.grounded, cites_source=cited)


def totals(results: Sequence[Outcome]) -> dict[str, str]:
    answerable = [each for each in results if each.asked.answerable]
    counts = {
        "answered": [each.grounded for each in answerable],
        "refused": [not each.grounded for each in results if not each.asked.answerable],
        "answers citing the source": [each.cites_source for each in answerable if each.grounded],
    }
    for each in results:
        counts.setdefault(f"{each.asked.kind} right", []).append(each.grounded == each.asked.answerable)
    return {name: f"{sum(hits) / len(hits):.3f} of {len(hits)}" for name, hits in counts.items() if hits}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("policies", type=Path)
    parser.add_argument("file", type=Path)
    parser.add_argument("--misses", action="store_true", help="list them; never for a held-out set")
    arguments = parser.parse_args()
    questions = labelled_in(arguments.file)
    for library in dict.fromkeys(each.library for each in questions):
        with holding(library, arguments.policies, arguments.file.parent) as app:
            results = list(outcomes(app, [each for each in questions if each.library == library]))
        print(library, totals(results), flush=True)
        for each in results if arguments.misses else ():
            if each.grounded != each.asked.answerable:
                print(f"  {each.asked.kind}: {each.asked.question}")


if __name__ == "__main__":
    main()
