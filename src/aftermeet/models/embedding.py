"""What embedders behind an API share: batches, retries and a check of the answer."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from urllib.parse import urlsplit

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, FiniteFloat

from aftermeet.models.failures import Account, CallFailed, Cause
from aftermeet.models.retries import Patience, ask_patiently
from aftermeet_agents.domain.analysis import Usage
from aftermeet_agents.domain.errors import GuidelinesUnavailable, ModelFailed

BATCH = 50
LONGEST_TEXT = 4000


class Rows(BaseModel):
    rows: list[list[FiniteFloat]]


class RemoteEmbedder(ABC):
    def __init__(self, account: Account, patience: Patience) -> None:
        self.account = account
        self.patience = patience

    @property
    def name(self) -> str:
        """Two servers can give one name to different models, so the host is part of it."""
        host = urlsplit(self.account.endpoint or "").netloc.rpartition("@")[2]
        return f"{host or self.account.vendor}:{self.account.model}"

    def embed_passages(self, texts: Sequence[str]) -> NDArray[np.float32]:
        return self._embed(texts, as_queries=False)

    def embed_queries(self, texts: Sequence[str]) -> NDArray[np.float32]:
        return self._embed(texts, as_queries=True)

    @abstractmethod
    def _send(self, texts: Sequence[str], *, as_queries: bool) -> Rows:
        """One request. Raises `CallFailed`."""

    def _embed(self, texts: Sequence[str], *, as_queries: bool) -> NDArray[np.float32]:
        rows: list[list[float]] = []
        for at in range(0, len(texts), BATCH):
            batch = [text[:LONGEST_TEXT] for text in texts[at : at + BATCH]]
            try:
                rows += ask_patiently(partial(self._checked, batch, as_queries), self.account, self.patience)[0].rows
            except ModelFailed as error:
                # The advice that follows the first sentence is about the chat model's settings.
                cause = error.message.rpartition(". ")[0] or error.message
                raise GuidelinesUnavailable(
                    f"{cause}. Check the embedder's key, model and endpoint in Settings."
                ) from None
        return np.asarray(rows, dtype=np.float32)

    def _checked(self, texts: Sequence[str], as_queries: bool) -> tuple[Rows, Usage]:
        answer = self._send(texts, as_queries=as_queries)
        if len(answer.rows) != len(texts) or len({len(row) for row in answer.rows}) != 1 or not answer.rows[0]:
            raise CallFailed(Cause.MALFORMED, "not one vector a text")
        return answer, Usage()
