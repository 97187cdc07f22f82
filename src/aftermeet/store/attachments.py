"""Files attached to mails, kept by the digest of their bytes."""

import hashlib
import mimetypes
from collections.abc import Iterable

import sqlalchemy as sa

from aftermeet.store.database import Database
from aftermeet.store.tables import attachments
from aftermeet_agents.domain.errors import BadInput
from aftermeet_agents.domain.payloads import MOST_ATTACHED_BYTES, Attachment


def files_of(connection: sa.Connection, attached: Iterable[Attachment]) -> dict[str, bytes]:
    files = {}
    for attachment in attached:
        data = connection.scalar(sa.select(attachments.c.data).where(attachments.c.digest == attachment.digest))
        if data is None:
            raise BadInput(f"The attachment “{attachment.name}” is missing. Edit the mail and attach it again.")
        files[attachment.digest] = data
    return files


class AttachmentStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, name: str, data: bytes) -> Attachment:
        if not 0 < len(data) <= MOST_ATTACHED_BYTES:
            raise BadInput(
                f"“{name}” is empty, or larger than the {MOST_ATTACHED_BYTES // 2**20} MB that a mail can carry."
            )
        digest = hashlib.sha256(data).hexdigest()
        with self._database.write() as connection:
            if not connection.scalar(sa.select(attachments.c.digest).where(attachments.c.digest == digest)):
                connection.execute(attachments.insert().values(digest=digest, data=data))
        media_type = mimetypes.guess_type(name)[0] or "application/octet-stream"
        return Attachment(name=name.strip() or "attachment", media_type=media_type, digest=digest, size=len(data))

    def files(self, attached: Iterable[Attachment]) -> dict[str, bytes]:
        with self._database.read() as connection:
            return files_of(connection, attached)
