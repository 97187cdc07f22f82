import json
from pathlib import Path

import numpy as np

from aftermeet_agents.meeting.builtin import networks
from evals import score
from evals.corpus import Item, faults, read_corpus
from evals.scoring import Case, Proposal, Tally, Wanted
from evals.training.descent import fit_network
from evals.training.examples import written_examples
from tests.office import MEETING


def test_the_written_corpus_is_well_formed():
    meetings = read_corpus()
    assert len({meeting.id for meeting in meetings}) == len(meetings) > 500
    assert [(meeting.id, fault) for meeting in meetings for fault in faults(meeting)] == []


def test_the_weights_are_small_and_load_without_pickle():
    files = list(Path(networks.__file__).with_name("weights").iterdir())
    assert sum(file.stat().st_size for file in files) < 10_000_000
    assert all(array.dtype != object for file in files for array in np.load(file, allow_pickle=False).values())


def test_a_proposal_pairs_with_one_label_and_each_field_is_judged():
    badges = Wanted(frozenset({1, 2}), Item(1, "todo", "Cy", "2026-03-14", keywords=("badges",)))
    plan = Wanted(frozenset({3}), Item(2, "todo", "Ben", None, keywords=("plan",)))
    tally = Tally()
    proposals = [Proposal([2], "Order it", owner="Ana"), Proposal([1], "Order badges", owner="Cy Young"), Proposal([9])]
    tally.add(Case("one", "en", [], [badges, plan], [], date="2026-03-04"), proposals, [])
    figures = tally.figures()
    assert [figures[name] for name in ("f1", "actions_recall", "owner", "title", "date")] == [0.4, 0.5, 1, 1, 0]


def test_the_command_scores_the_configured_engine(capsys):
    labels = [
        {"tool": "todo", "lines": [1], "owner": "Cy", "date": "2026-03-14", "keywords": ["badges"], "what": "Badges"},
        {"tool": "todo", "lines": [4], "owner": "Ana", "date": None, "keywords": ["nothing"], "what": "Never agreed"},
    ]
    case = {"id": "a", "language": "en", "date": "2026-03-04", "timezone": "UTC", "lines": MEETING.splitlines()}
    Path("set.jsonl").write_text(json.dumps({**case, "actions": labels, "decisions": []}))
    score.main(["set.jsonl"])
    figures = json.loads(capsys.readouterr().out)
    assert (figures["engine"], figures["actions_recall"], figures["f1"]) == ("builtin", 0.5, 0.4)


def test_a_variation_stays_in_the_fold_of_its_source():
    source, *variations = written_examples([next(each for each in read_corpus("ko") if each.lines[20:] and each.items)])
    assert {variation.fold for variation in variations} == {source.fold}


def test_a_network_learns_what_no_line_can_part_and_ignores_unweighted_labels():
    rows = np.array([[0, 0], [0, 1], [1, 0], [1, 1], [1, 1]], np.float32)
    targets, weights = (np.array(column, np.float32)[:, None] for column in ([0, 1, 1, 0, 1], [1, 1, 1, 1, 0]))
    network = fit_network(rows, targets, weights, width=16, steps=600, decay=0)
    assert network(rows[:4]).round()[:, 0].tolist() == [0, 1, 1, 0]
