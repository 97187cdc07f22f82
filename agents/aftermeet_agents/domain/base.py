"""What all domain types have in common."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict

Language = Literal["en", "ko"]


class Value(BaseModel):
    """An immutable value that can be stored as JSON."""

    model_config = ConfigDict(frozen=True)

    def but(self, **changes: object) -> Self:
        """A copy with some fields replaced. The new values are not validated."""
        return self.model_copy(update=changes)
