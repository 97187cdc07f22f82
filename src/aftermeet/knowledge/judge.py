"""Reads a question and a passage together, and says how well the one answers the other."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from aftermeet.knowledge.download import ModelFiles
from aftermeet.knowledge.embedding import unit
from aftermeet.knowledge.published import SAFETENSORS, Published, across_cores
from aftermeet.knowledge.questions import Question
from aftermeet.knowledge.reader import local_reader
from aftermeet.knowledge.scripts import main_script

if TYPE_CHECKING:
    from aftermeet.knowledge.mpnet import MPNet
    from aftermeet.knowledge.t5 import T5
    from aftermeet.knowledge.transformer import Transformer

ENGLISH = "cross-encoder/ms-marco-MiniLM-L6-v2"
MULTILINGUAL = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
REFEREE = "google/flan-t5-base"
LIKENER = "sentence-transformers/all-mpnet-base-v2"
ROLE, REFEREE_ROLE = "model that judges answers", "model that settles doubtful answers"
MAX_TOKENS, REFEREE_TOKENS, LIKENER_TOKENS = 256, 400, 160
REFUSAL = "unanswerable"
PROMPT = 'Read this and answer the question. If the question is unanswerable, say "unanswerable".\n\n{}\n\n{}'
"""The wording that the referee was trained on."""
LONGEST_QUESTION, LONGEST_PASSAGE = 400, 1000


class Opinion(NamedTuple):
    answerable: float
    """Log odds, about -5 to 5."""
    likeness: float
    """The cosine of the two texts."""
    weakest: float
    """That of the question's key word which is least like any word of the passage."""


class Judge(Protocol):
    def logits(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """About -10 to 10 for each question and passage. Raises an `AftermeetError` that says why when it cannot."""

    def opinions(self, pairs: Sequence[tuple[str, str]]) -> list[Opinion]:
        """The referee's. It is slow and reads only English, but sees past wording. Raises alike."""

    def readings(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """The reader's log odds that the passage answers the question, in either language. Raises alike."""


class LocalJudge:
    """Each model is fetched only once it is needed."""

    def __init__(
        self,
        english: ModelFiles | None = None,
        multilingual: ModelFiles | None = None,
        referee: ModelFiles | None = None,
    ) -> None:
        self._referee = Published(referee or ModelFiles(REFEREE, SAFETENSORS, role=REFEREE_ROLE), _load_referee)
        self._likener = Published(ModelFiles(LIKENER, SAFETENSORS, role=REFEREE_ROLE), _load_likener)
        self._english = Published(english or ModelFiles(ENGLISH, SAFETENSORS, role=ROLE), _load)
        self._multilingual = Published(multilingual or ModelFiles(MULTILINGUAL, SAFETENSORS, role=ROLE), _load)

    def logits(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        return across_cores(self._logit, pairs)

    def opinions(self, pairs: Sequence[tuple[str, str]]) -> list[Opinion]:
        return across_cores(lambda pair: Opinion(self._answerable(*pair), *self._likeness(*pair)), pairs)

    def readings(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        return local_reader("answers").log_odds([(passage, question) for question, passage in pairs])

    def _likeness(self, question: str, passage: str) -> tuple[float, float]:
        model = self._likener.get()
        ids = model.ids(question[-LONGEST_QUESTION:], LIKENER_TOKENS)
        asked, said = model.states(ids), model.states(model.ids(passage[:LONGEST_PASSAGE], LIKENER_TOKENS))
        nearest = (unit(asked) @ unit(said).T).max(axis=1).tolist()
        keys = set(model.ids(" ".join(Question(question).key_words), LIKENER_TOKENS)[1:-1])
        weakest = min((each for token, each in zip(ids, nearest, strict=True) if token in keys), default=min(nearest))
        return float(unit(asked.mean(axis=0)) @ unit(said.mean(axis=0))), weakest

    def _answerable(self, question: str, passage: str) -> float:
        prompt = PROMPT.format(
            " ".join(passage.replace("\n", ". ", 2).split())[:LONGEST_PASSAGE], question[-LONGEST_QUESTION:]
        )
        return -self._referee.get().log_odds(prompt, REFUSAL, REFEREE_TOKENS)

    def _logit(self, pair: tuple[str, str]) -> float:
        model = self._multilingual if "hangul" in map(main_script, pair) else self._english
        return model.get().classify(*pair, MAX_TOKENS)


@cache
def local_judge() -> Judge:
    return LocalJudge()


def _load(config: Path, tokenizer: Path, weights: Path) -> "Transformer":
    from aftermeet.knowledge.transformer import Transformer

    return Transformer(config, tokenizer, weights)


def _load_referee(config: Path, tokenizer: Path, weights: Path) -> "T5":
    from aftermeet.knowledge.t5 import T5

    return T5(config, tokenizer, weights)


def _load_likener(config: Path, tokenizer: Path, weights: Path) -> "MPNet":
    from aftermeet.knowledge.mpnet import MPNet

    return MPNet(config, tokenizer, weights)
