"""Finds the nearest vectors with Chroma, held in memory and derived from the database."""

import contextlib
import logging
import threading
import uuid
import weakref
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Protocol

import numpy as np

from aftermeet.knowledge.embedding import Vectors
from aftermeet.knowledge.scan import Scan
from aftermeet_agents.domain.errors import GuidelinesUnavailable

if TYPE_CHECKING:
    from chromadb.api import ClientAPI
    from chromadb.api.models.Collection import Collection

log = logging.getLogger(__name__)

BATCH = 2000
MOST_INDEXED = 5000
"""Indexing more would hold up each process's first search for seconds, where a scan takes milliseconds."""
MOST_QUERIES = 64
"""For more, one product of matrices is quicker than as many walks of the index."""

# Chroma keeps one in-memory system a process, and starts it without a lock.
_starting = threading.Lock()
_abandoned: list[str] = []


class Index(Protocol):
    def nearest(
        self, vectors: Mapping[str, Vectors], queries: Vectors, count: int, among: Sequence[str] | None = None
    ) -> list[list[str]]:
        """The ids in `vectors` that are nearest to each query. An id must always stand for the same vector."""


class Bounded:
    """Leaves a large search to a scan of the vectors that the process holds anyway, and a small one to the index."""

    def __init__(self, index: Index) -> None:
        self._index = index
        self._scan = Scan()

    def nearest(
        self, vectors: Mapping[str, Vectors], queries: Vectors, count: int, among: Sequence[str] | None = None
    ) -> list[list[str]]:
        index = self._scan if len(vectors) > MOST_INDEXED or len(queries) > MOST_QUERIES else self._index
        return index.nearest(vectors, queries, count, among)


class VectorIndex:
    """Chroma's persistent client misses what another process wrote, so each process builds its own index.

    Callers take turns: it is not to be used from two threads at once.
    """

    def __init__(self) -> None:
        self._collection: Collection | None = None
        self._abandon: weakref.finalize[[str], VectorIndex] | None = None
        self._held: set[str] = set()
        self._synced: Mapping[str, Vectors] | None = None
        self._scan = Scan()

    def nearest(
        self, vectors: Mapping[str, Vectors], queries: Vectors, count: int, among: Sequence[str] | None = None
    ) -> list[list[str]]:
        # Chroma takes longer to filter by a list of ids than a scan takes to compare them all.
        if among is not None:
            return self._scan.nearest(vectors, queries, count, among)
        try:
            return self._query(vectors, queries, count)
        except Exception:  # Chroma's Rust core raises many kinds, and the remedy is the same.
            log.debug("Rebuilding the vector index", exc_info=True)
            self._discard()
        try:
            return self._query(vectors, queries, count)
        except Exception as error:
            self._discard()
            raise GuidelinesUnavailable(
                f"The Chroma index failed, also when rebuilt ({type(error).__name__}: {str(error)[:120]}). "
                "Restart Aftermeet, and reinstall chromadb if it persists."
            ) from error

    def _query(self, vectors: Mapping[str, Vectors], queries: Vectors, count: int) -> list[list[str]]:
        collection = self._collection = self._collection or self._create()
        if vectors is not self._synced:
            gone, new = list(self._held - vectors.keys()), [key for key in vectors if key not in self._held]
            for at in range(0, len(gone), BATCH):
                collection.delete(ids=gone[at : at + BATCH])
            for at in range(0, len(new), BATCH):
                ids = new[at : at + BATCH]
                collection.upsert(ids=ids, embeddings=np.stack([vectors[key] for key in ids]))
            self._held, self._synced = set(vectors), vectors
        found = collection.query(query_embeddings=queries, n_results=count, include=[])["ids"]
        if not all(found):
            raise LookupError("no vector came back from an index that holds some")
        return found

    def _create(self) -> "Collection":
        with _starting:
            client = _client()
            while _abandoned:
                from chromadb.errors import ChromaError

                with contextlib.suppress(ChromaError):
                    client.delete_collection(_abandoned.pop())
            name = f"clauses-{uuid.uuid4().hex}"
            # The collector may run anywhere, so it only notes the name for the next caller to delete.
            self._abandon = weakref.finalize(self, _abandoned.append, name)
            return client.create_collection(name, configuration={"hnsw": {"space": "ip"}}, embedding_function=None)

    def _discard(self) -> None:
        if self._abandon:
            self._abandon()
        self._collection, self._held, self._synced = None, set(), None


def _client() -> "ClientAPI":
    import chromadb
    from chromadb.config import Settings

    # Named outright, or a CHROMA_API_IMPL in the environment could send the vectors to a server.
    local = "chromadb.api.rust.RustBindingsAPI"
    return chromadb.EphemeralClient(Settings(anonymized_telemetry=False, chroma_api_impl=local))
