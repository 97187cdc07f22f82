"""A small multilingual model that reads two texts together, tuned once for each thing that it is asked."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from aftermeet.knowledge.download import ModelFiles
from aftermeet.knowledge.published import SAFETENSORS, Published, across_cores
from aftermeet_agents.ports import Reader

if TYPE_CHECKING:
    from aftermeet.knowledge.deberta import Deberta

Skill = Literal["against", "answers"]
"""Whether a promise goes against a decision or a rule, and whether a passage answers a question."""

REPOSITORY = "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli"
ROLE = "model that reads for meaning"
SKILLS = Path(__file__).with_name("skills")
REMEMBERED = 4096


class LocalReader:
    def __init__(self, skill: Skill, files: ModelFiles | None = None) -> None:
        self._changes = SKILLS / f"{skill}.npz"
        self._model = Published(files or ModelFiles(REPOSITORY, SAFETENSORS, role=ROLE), self._load)
        # A plan is checked again after each edit.
        self._read = lru_cache(REMEMBERED)(lambda pair: self._model.get().log_odds(*pair))

    def prepare(self) -> None:
        self._model.get()

    def log_odds(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        return across_cores(self._read, pairs)

    def _load(self, config: Path, tokenizer: Path, weights: Path) -> "Deberta":
        from aftermeet.knowledge.deberta import Deberta

        return Deberta(config, tokenizer, weights, self._changes)


@cache
def local_reader(skill: Skill) -> Reader:
    return LocalReader(skill)
