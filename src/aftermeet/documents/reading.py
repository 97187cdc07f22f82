"""Tells a Word or PDF file by its content."""

from aftermeet.decoding import called
from aftermeet.documents.blocks import MOST_UNPACKED_BYTES, Block, too_large
from aftermeet.documents.pdf import read_pdf
from aftermeet.documents.word import read_word
from aftermeet_agents.domain.errors import BadInput

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def read_document(data: bytes, name: str) -> list[Block] | None:
    """The clean text of a .docx or PDF, or None for any other file. Raises `BadInput` if it cannot be had."""
    if data.startswith(_OLD_OFFICE):
        raise BadInput(
            f"{called(name)} is an old Office or Hangul file, or has a password. "
            "Save it as .docx or PDF with no password."
        )
    is_pdf = data[:1024].lstrip(b"\xef\xbb\xbf \r\n").startswith(b"%PDF-")
    if not is_pdf and not data.startswith(b"PK\x03\x04"):
        return None
    if len(data) > MOST_UNPACKED_BYTES:
        raise too_large(name)
    return read_pdf(data, name) if is_pdf else read_word(data, name)
