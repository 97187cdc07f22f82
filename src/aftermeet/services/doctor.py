"""Checks the set-up without creating or sending anything."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pydantic import BaseModel

from aftermeet.services.courier import ProviderFor
from aftermeet.services.guidelines import Guidelines
from aftermeet.services.sandbox import require_sandbox
from aftermeet.services.workflow import EngineFor
from aftermeet.settings import Settings
from aftermeet_agents.domain.delivery import Check
from aftermeet_agents.domain.errors import AftermeetError
from aftermeet_agents.language.counting import count


class Ready(BaseModel):
    ready: bool


@dataclass(frozen=True)
class Doctor:
    settings: Callable[[], Settings]
    engine_for: EngineFor
    provider_for: ProviderFor
    guidelines: Guidelines

    def examine(self) -> Iterator[Check]:
        settings = self.settings()
        examinations = {"Engine": self._engine, "Guidelines": self._guidelines, "Test mode": self._test_mode}
        for subject, examine in examinations.items():
            try:
                yield Check(subject=subject, ok=True, detail=examine(settings))
            except AftermeetError as error:
                yield Check(subject=subject, ok=False, detail=error.message)
        try:
            yield from self.provider_for(settings.provider, settings).check()
        except AftermeetError as error:
            yield Check(subject="Provider", ok=False, detail=error.message)

    def _engine(self, settings: Settings) -> str:
        model = self.engine_for(settings.engine, settings).model
        if model is None:
            return "The built-in analyst needs no key."
        model.ask("This is a connection test.", "Answer that you are ready.", Ready)
        return f"{model.name} answered."

    def _guidelines(self, settings: Settings) -> str:
        if self.guidelines.is_empty():
            return "None have been added."
        (search,) = self.guidelines.search(["approval of expenses"])
        trouble = self.guidelines.notice()
        if trouble and settings.embedder != "none":
            raise AftermeetError(trouble)
        return f"{count(len(self.guidelines.documents()), 'document')} can be searched. {search.notice or ''}".strip()

    def _test_mode(self, settings: Settings) -> str:
        return f"On: mail goes to {require_sandbox(settings.sandbox)}." if settings.test_mode else "Off."
