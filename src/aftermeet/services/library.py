"""The operator's changes to the guidelines, with their audit records, and the samples."""

from collections.abc import Callable, Sequence

from aftermeet import samples
from aftermeet.services.guidelines import Added, Guidelines, Source
from aftermeet.services.people import People
from aftermeet.store.audit import AuditTrail
from aftermeet_agents.domain.guidelines import Document


class Library:
    def __init__(self, guidelines: Guidelines, people: People, audit: AuditTrail) -> None:
        self._guidelines = guidelines
        self._people = people
        self._audit = audit

    def add(
        self,
        actor: str,
        sources: Sequence[Source],
        category: str | None = None,
        progress: Callable[[int, int], None] | None = None,
    ) -> list[Added]:
        results = self._guidelines.add(sources, category=category, progress=progress)
        if changed := [added.source for added in results if added.outcome in {"added", "replaced"}]:
            self._audit.record(actor, "added guidelines", ", ".join(changed))
        return results

    def remove(self, actor: str, document: str) -> Document:
        removed = self._guidelines.remove(document)
        self._audit.record(actor, "removed a guideline", removed.source)
        return removed

    def has_samples(self) -> bool:
        return self._people.has_samples() or any(document.sample for document in self._guidelines.documents())

    def load_samples(self, actor: str) -> None:
        """Through the same code as any input. The operator's own people and files are never replaced."""
        for file in samples.people():
            self._people.import_file(actor, file.data, file.name, sample=True)
        own = {document.source for document in self._guidelines.documents() if not document.sample}
        sources = [Source(file.name, file.data) for file in samples.guidelines() if file.name not in own]
        for added in self._guidelines.add(sources, sample=True):
            if added.error:
                raise added.error
        self._audit.record(actor, "loaded the samples")

    def remove_samples(self, actor: str) -> None:
        self._people.remove_samples()
        self._guidelines.remove_samples()
        self._audit.record(actor, "removed the samples")
