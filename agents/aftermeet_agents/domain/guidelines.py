"""The organisation's rules, and what a search finds in them."""

from aftermeet_agents.domain.base import Value


class Document(Value):
    document_id: str
    title: str
    source: str
    """The file's name."""
    category: str | None = None
    clause_count: int = 0
    sample: bool = False


class Clause(Value):
    chunk_id: str
    document_id: str
    title: str
    section: str | None = None
    category: str | None = None
    source: str
    position: int
    text: str


class Evidence(Value):
    """A clause as it read when it was found. A plan keeps this copy, whatever becomes of the document."""

    chunk_id: str
    document_id: str
    title: str
    section: str | None = None
    category: str | None = None
    source: str
    excerpt: str
    similarity_score: float
    relevant: bool = True
    """Whether the clause bears on the query, rather than being only the nearest one."""


class Search(Value):
    query: str
    grounded: bool
    hits: tuple[Evidence, ...]
    notice: str | None = None
    """Says so when the search was weaker than usual, such as by words alone."""
