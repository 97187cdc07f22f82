"""Puts files on an Outlook mail, in the way that each one's size requires."""

import base64
from dataclasses import dataclass, field

from aftermeet.providers.microsoft.graph import Graph, Json, Resource, parsed, path_of
from aftermeet_agents.domain.delivery import Delivery, NotDelivered
from aftermeet_agents.domain.payloads import EmailPayload

MB = 1024 * 1024
WITH_THE_MAIL = 2 * MB
"""A request holds 4 MB, and base64 adds a third."""
UPLOAD_FROM = 3 * MB
PART = 3 * MB
LARGEST = 150 * MB


@dataclass(frozen=True)
class File:
    name: str
    media_type: str
    data: bytes = field(repr=False)

    def inline(self) -> Json:
        return {
            "@odata.type": "#microsoft.graph.fileAttachment",
            "name": self.name,
            "contentType": self.media_type,
            "contentBytes": base64.b64encode(self.data).decode(),
        }


class _Session(Resource):
    upload_url: str


def files_of(delivery: Delivery, mail: EmailPayload) -> list[File]:
    files = []
    for attachment in mail.attachments:
        data = delivery.files.get(attachment.digest)
        if data is None:
            raise NotDelivered("attachment_missing", f"“{attachment.name}” is no longer stored. Attach it again.")
        if len(data) > LARGEST:
            raise NotDelivered("too_large", f"“{attachment.name}” is over Outlook's 150 MB. Send a link instead.")
        files.append(File(attachment.name, attachment.media_type, data))
    return files


def travel_with_the_mail(files: list[File]) -> bool:
    return sum(len(file.data) for file in files) <= WITH_THE_MAIL


def attach(graph: Graph, draft_id: str, file: File) -> None:
    path, size = path_of("messages", draft_id, "attachments"), len(file.data)
    if size < UPLOAD_FROM:
        graph.call("POST", path, file.inline())
        return
    item = {"attachmentType": "file", "name": file.name, "contentType": file.media_type, "size": size}
    session = parsed(graph.call("POST", f"{path}/createUploadSession", {"AttachmentItem": item}), _Session)
    for start in range(0, size, PART):
        graph.upload(session.upload_url, file.data[start : start + PART], start, size)
