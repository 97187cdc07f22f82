"""Counts and prints guides: python -m evals.guides FIRST LATER...

The first transcript is remembered. Each later one is then held as a live meeting, a line a turn and a day apart.
Given one file of pairs instead, as evals.memory reads them, it scores the guides of each later meeting.
"""

import datetime as dt
import sys
import tempfile
import time
from pathlib import Path

from aftermeet.bootstrap import Application, open_application
from aftermeet.services.intake import Submission
from aftermeet.store.live import Said
from aftermeet.transcripts import read_transcript
from aftermeet_agents.domain.actors import SYSTEM
from aftermeet_agents.domain.rooms import DEFAULT_ROOM
from aftermeet_agents.domain.transcript import Transcript
from evals.bare import application
from evals.memory import pairs_in, score

WARNINGS = ("decision_contradicted", "constraint_broken")
TURNS_A_REFLECTION = 100
"""About five minutes of talk."""


def main(paths: list[Path]) -> None:
    first, *later = (read_transcript(path.read_bytes(), path.name) for path in paths)
    now = dt.datetime.now(dt.UTC)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        app = open_application({"AFTERMEET_HOME": home}, now=lambda: now)
        app.workflow.plan(Submission(first, date=now.date()), SYSTEM)
        for path, transcript in zip(paths[1:], later, strict=True):
            now += dt.timedelta(days=1)
            _replay(app, path.stem, transcript)


def score_pairs(file: Path) -> str:
    now, results = dt.datetime.now(dt.UTC), []
    with application(lambda: now) as app:
        for pair in pairs_in(file):
            now = dt.datetime.combine(pair.later_date, dt.time(9), dt.UTC)
            room_id = app.rooms.create(operator := app.access.operator(), pair.id).id
            earlier = Submission(read_transcript(pair.earlier), date=pair.earlier_date, again=True, room_id=room_id)
            app.workflow.plan(earlier, operator)
            sitting = app.live.begin(operator, room_id, pair.id)
            _say(app, room_id, _turns(read_transcript(pair.later)))
            results.append((pair, any(guide.kind in WARNINGS for guide in app.live.store.guides(sitting.id))))
    return score(results)


def _turns(transcript: Transcript) -> list[Said]:
    lines = [(turn.speaker or "", span.text) for turn in transcript.turns for span in turn.spans]
    return [Said(str(at), *line) for at, line in enumerate(lines)]


def _say(app: Application, room_id: str, said: list[Said]) -> None:
    app.live.add(app.access.operator(), room_id, said)
    while not app.live.guiding.is_idle():
        time.sleep(0.05)


def _replay(app: Application, title: str, transcript: Transcript) -> None:
    said = _turns(transcript)
    standing = len(app.memory.of(SYSTEM, DEFAULT_ROOM).standing)
    sitting = app.live.begin(SYSTEM, DEFAULT_ROOM, title)
    for start in range(0, len(said), TURNS_A_REFLECTION):
        _say(app, DEFAULT_ROOM, said[start : start + TURNS_A_REFLECTION])
        app.reflection.reflect(DEFAULT_ROOM, wait=True)
    guides = app.live.store.guides(sitting.id)
    print(f"{title}: {len(guides)} guides in {len(said)} turns, with {standing} facts standing at its start")
    for guide in guides:
        print(f"\n{guide.kind} at turn {guide.turn}: {said[guide.turn - 1].text}\n{guide.message}", flush=True)
    app.workflow.analysed(app.live.end(SYSTEM, DEFAULT_ROOM) or "")
    app.reflection.reflect(DEFAULT_ROOM, wait=True)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    if len(sys.argv) == 2:
        print(score_pairs(Path(sys.argv[1])))
    else:
        main([Path(name) for name in sys.argv[1:]])
