"""Fits the weights behind `grounded`: python -m evals.question_fitting POLICIES_FOLDER [--cache FILE] [--check]

It prints cross-validated figures, and writes knowledge/weights.json.
"""

import argparse
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit, logit, logsumexp

from aftermeet.knowledge.answering import FIRST_READ, HOPELESS, PLAIN, refereed, shortlist
from aftermeet.knowledge.embedding import LocalEmbedder
from aftermeet.knowledge.finding import Finder
from aftermeet.knowledge.judge import Judge, Opinion, local_judge
from aftermeet.knowledge.questions import Question, is_question
from aftermeet.knowledge.ranking import CANDIDATES, passage_of
from aftermeet.knowledge.scan import Scan
from aftermeet.knowledge.weighing import IN_DOUBT, WEIGHTS, Model, Signs
from evals.questions import Labelled, holding, is_from, labelled_in

Numbers = NDArray[np.float64]
Flags = NDArray[np.bool_]
Pairs = Sequence[tuple[str, str]]

SETS = Path(__file__).parent / "sets"
DEVELOPMENT = ("dev", "everyday", "mixed", "small")
SHARED = "logit behind share found lacking particular no_figure length size"
USED: dict[Model, str] = {
    "english": f"{SHARED} cosine novel",
    "refereed": f"{SHARED} cosine novel answerable likeness weakest read",
    "korean": f"{SHARED} margin unheard covered glossed defers",
    "korean_read": f"{SHARED} margin unheard covered glossed defers read",
}
MIX = {"plain": 0.5, "paraphrase": 0.5, "near": 0.6, "far": 0.4}
"""Each kind's share of the answerable questions, or of the others."""
ANSWERED, REFUSED = 0.85, 0.90
FOLDS = 10
PENALTY, SHARPNESS = 2.0, 2.0
LENGTH_BANDS = (0.2, 0.4, 0.6, 0.8, 0.9)
BARS, BLUR = np.arange(-4, 4, 0.01), 0.1
"""A score near a bar counts on both sides of it, so that no single question decides where the bar lies."""
NEVER = 50.0


class Remembering:
    """A judge that reads each pair once, since reading takes nearly all the time."""

    def __init__(self, judge: Judge, scores: dict[str, Any]) -> None:
        self._judge = judge
        self._scores = scores

    def logits(self, pairs: Pairs) -> list[float]:
        return self._recalled("logit", pairs, self._judge.logits)

    def opinions(self, pairs: Pairs) -> list[Opinion]:
        return [Opinion(*each) for each in self._recalled("opinion", pairs, self._judge.opinions)]

    def readings(self, pairs: Pairs) -> list[float]:
        return self._recalled("reading", pairs, self._judge.readings)

    def _recalled(self, name: str, pairs: Pairs, read: Callable[[Pairs], list[Any]]) -> list[Any]:
        keys = ["\0".join((name, *pair)) for pair in pairs]
        new = {key: pair for key, pair in zip(keys, pairs, strict=True) if key not in self._scores}
        self._scores.update(zip(new, read(list(new.values())), strict=True))
        return [self._scores[key] for key in keys]


@dataclass(frozen=True)
class Example:
    asked: Labelled
    signs: Sequence[Signs]
    """Of the best clauses, in order."""
    sources: Sequence[bool]
    """Which of them are from the labelled source."""


def examples_of(
    library: str, questions: Sequence[Labelled], policies: Path, judge: Judge
) -> Iterator[tuple[Model, Example]]:
    with holding(library, policies, SETS, AFTERMEET_EMBEDDER="none") as app:
        clauses = [each for one in app.guidelines.documents() for each in app.guidelines.clauses(one.document_id)]
    embedder = LocalEmbedder()
    finder = Finder(embedder, judge)
    readable = finder.readable(clauses)
    vectors = embedder.embed_passages([passage_of(clause) for clause in readable])
    ranker = finder.ranker(clauses, {clause.chunk_id: row for clause, row in zip(readable, vectors, strict=True)})
    scope = ranker.scope(None)
    meanings = finder.meanings([each.question for each in questions], ranker, scope, Scan(), CANDIDATES)
    for asked in questions:
        question = Question(asked.question)
        signs = shortlist(question, ranker, meanings.get(asked.question), scope, FIRST_READ, judge)[1]
        first: Model = "korean" if question.script == "hangul" else "english"
        for model in (first, IN_DOUBT[first]) if signs else ():
            read = signs if model == first else refereed(question, signs, judge)
            sources = [is_from(lead.clause, asked.source or "") for lead in read]
            yield model, Example(asked, list(read.values()), sources)


def fit(examples: Sequence[Example], names: Sequence[str]) -> Signs:
    """Nobody marks the answering clause, so a question's score is a soft maximum over its clauses."""
    signs, present = _table(examples)
    used = signs[..., [Signs._fields.index(name) for name in names]]
    mean, spread = used[present].mean(axis=0), np.maximum(used[present].std(axis=0), 1e-6)
    scaled = np.dstack([(used - mean) / spread, np.ones(present.shape)])
    wanted, counts = np.array([each.asked.answerable for each in examples]), _balanced(examples)

    def loss(weights: Numbers) -> tuple[float, Numbers]:
        each = SHARPNESS * np.where(present, scaled @ weights, -NEVER)
        total = logsumexp(each, axis=1)
        scores, shrunk = total / SHARPNESS, np.append(weights[:-1], 0)
        slope = np.einsum("q,qc,qcs->s", counts * (expit(scores) - wanted), np.exp(each - total[:, None]), scaled)
        cost = counts @ (np.logaddexp(0, scores) - wanted * scores)
        return float(cost + PENALTY * shrunk @ shrunk / 2), slope + PENALTY * shrunk

    best = minimize(loss, np.zeros(len(names) + 1), jac=True, method="L-BFGS-B").x
    weights = best[:-1] / spread
    return Signs(**dict(zip(names, weights.tolist(), strict=True)), constant=float(best[-1] - weights @ mean))


def _table(examples: Sequence[Example]) -> tuple[Numbers, Flags]:
    signs = np.zeros((len(examples), FIRST_READ, len(Signs._fields)))
    for row, each in zip(signs, examples, strict=True):
        row[: len(each.signs)] = each.signs
    return signs, signs[..., Signs._fields.index("constant")] > 0


def _balanced(examples: Sequence[Example]) -> Numbers:
    """Makes both labels count alike at each length. In the sets, long questions happen to be the answerable ones."""
    lengths = [len(each.asked.question) for each in examples]
    bands = np.searchsorted(np.quantile(lengths, LENGTH_BANDS), lengths)
    wanted = np.array([each.asked.answerable for each in examples])
    return np.array([0.5 / np.mean(wanted[bands == band] == label) for band, label in zip(bands, wanted, strict=True)])


def crossed(examples: Sequence[Example], names: Sequence[str]) -> Numbers:
    """The score of each question's clauses, by weights that were fitted without that question."""
    signs, present = _table(examples)
    scores = np.zeros(present.shape)
    for fold in range(FOLDS):
        weights = fit([each for at, each in enumerate(examples) if at % FOLDS != fold], names)
        scores[fold::FOLDS] = signs[fold::FOLDS] @ np.array(weights)
    return np.where(present, scores, -NEVER)


def rates(kinds: NDArray[np.str_], grounded: Flags | Numbers) -> tuple[float, float]:
    """The shares answered and refused, had the questions come in the proportions of `MIX`."""
    shares = {kind: share * float(grounded[kinds == kind].mean()) for kind, share in MIX.items()}
    return shares["plain"] + shares["paraphrase"], 1 - shares["near"] - shares["far"]


def bar_for(kinds: NDArray[np.str_], scores: Numbers) -> float:
    """Where both aims are passed by the widest margin. If no bar passes both, refusing comes first."""

    def merit(bar: float) -> tuple[bool, float, float]:
        answered, refused = rates(kinds, expit((scores - bar) / BLUR))
        refuses_enough = min(refused, rates(kinds, scores > bar)[1]) >= REFUSED
        return refuses_enough, min(answered - ANSWERED, refused - REFUSED), answered + refused

    return float(max(BARS, key=merit))


def calibrated(model: Model, examples: Sequence[Example], earlier: Numbers | None) -> tuple[Signs, Numbers]:
    """Weights and cross-validated scores with the bar at 0, for the small libraries and for the large ones.

    `earlier` are the scores that decide whether this model is asked at all.
    """
    names = USED[model].split()
    weights, scores = fit(examples, names), crossed(examples, names)
    if earlier is not None:
        best = earlier.max(axis=1, keepdims=True)
        doubtful = (logit(HOPELESS) < best) & (best < logit(PLAIN))
        scores = np.where(doubtful, scores, np.sign(earlier) * NEVER + earlier)
    kinds, sizes = np.array([each.asked.kind for each in examples]), np.array([each.signs[0].size for each in examples])
    small, large = (bar_for(kinds[part], scores[part].max(axis=1)) for part in (sizes == 0, sizes > 0))
    rise = (large - small) / sizes.max()
    weights = weights._replace(constant=weights.constant - small, size=weights.size - rise)
    return weights, scores - (small + rise * sizes)[:, None]


def report(examples: Sequence[Example], scores: Numbers) -> Iterator[str]:
    kinds, small = (
        np.array([each.asked.kind for each in examples]),
        np.array([not each.signs[0].size for each in examples]),
    )
    grounded, first = scores.max(axis=1) > 0, (scores > 0).argmax(axis=1)
    cites = np.array([any(each.sources[at : at + 1]) for each, at in zip(examples, first, strict=True)])
    answerable = np.array([each.asked.answerable for each in examples])
    for name, part in (("large", ~small), ("small", small)):
        answered, refused = rates(kinds[part], grounded[part])
        right = {kind: (grounded == answerable)[part & (kinds == kind)] for kind in MIX}
        right["first citation"] = cites[part & grounded & answerable]
        details = ", ".join(f"{kind} {hits.mean():.2f} of {len(hits)}" for kind, hits in right.items())
        yield f"  {name}: answered {answered:.3f}, refused {refused:.3f}. Right: {details}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("policies", type=Path)
    parser.add_argument("--cache", type=Path, help="keeps the models' scores; delete it when a model changes")
    parser.add_argument("--check", action="store_true", help="only cross-validate")
    arguments = parser.parse_args()
    cache: Path | None = arguments.cache
    remembered = json.loads(cache.read_bytes()) if cache and cache.exists() else {}
    judge = Remembering(local_judge(), remembered)
    labelled = (each for name in DEVELOPMENT for each in labelled_in(SETS / f"questions-{name}.jsonl"))
    questions = [each for each in labelled if is_question(each.question)]
    examples: dict[Model, list[Example]] = {model: [] for model in USED}
    for library in dict.fromkeys(each.library for each in questions):
        own = [each for each in questions if each.library == library]
        for model, example in examples_of(library, own, arguments.policies, judge):
            examples[model].append(example)
        if cache:
            cache.write_text(json.dumps(remembered), "utf-8")
    fitted: dict[Model, dict[str, float]] = {}
    scores: dict[Model, Numbers] = {}
    for model in USED:
        earlier = next((scores[first] for first, second in IN_DOUBT.items() if second == model), None)
        weights, scores[model] = calibrated(model, examples[model], earlier)
        fitted[model] = {name: round(float(weight), 3) for name, weight in weights._asdict().items() if weight}
        print(model, *report(examples[model], scores[model]), sep="\n")
    if not arguments.check:
        WEIGHTS.write_text(f"{json.dumps(fitted, indent=2)}\n", "utf-8")


if __name__ == "__main__":
    main()
