"""A program that prints where the text of a PDF stands.

It runs apart because PDFium is not thread-safe and puts no bound on its own memory.
"""

import contextlib
import json
import sys
from collections.abc import Iterator
from typing import Any

MOST_PAGES = 1000
_MOST_MEMORY = 768 * 1024 * 1024
_COLUMN_GAP = 0.85
"""In heights of a line. Three spaces are narrower."""
_BARE_COLUMN_GAP = 0.4
"""Enough where the page writes its spaces and has none here, as between two tightly set cells."""


def _pieces(page: Any) -> Iterator[tuple[str, float, float, float, float]]:
    """Each unbroken run of text, in the order written, with its left, right, top and bottom from the top left."""
    import pypdfium2.raw as pdfium

    letters, height = page.get_textpage(), page.get_height()
    text, left, right, top, bottom, gaps = "", 0.0, 0.0, 0.0, 0.0, 0
    places = range(letters.count_chars())
    spaces = [
        pdfium.FPDFText_IsGenerated(letters, at) for at in places if pdfium.FPDFText_GetUnicode(letters, at) == 32
    ]
    bare_gap = _BARE_COLUMN_GAP if spaces.count(0) * 2 > len(spaces) else _COLUMN_GAP
    for place in places:
        code = pdfium.FPDFText_GetUnicode(letters, place)
        letter = "-" if code in (2, 0xFFFE) else chr(min(code, sys.maxunicode))  # PDFium's marks for a line's hyphen.
        if letter.isspace():
            is_written = not pdfium.FPDFText_IsGenerated(letters, place)
            if letter not in "\r\n":
                text, gaps = text + " ", gaps + is_written
            continue
        x0, y0, x1, y1 = letters.get_charbox(place, loose=True)
        size = max(bottom - top, y1 - y0)
        is_same_line = abs(height - (y0 + y1) / 2 - (top + bottom) / 2) < size / 2
        widest = _COLUMN_GAP + 0.3 * min(gaps, 4) if gaps else bare_gap
        if text.strip() and is_same_line and -2 * size < x0 - right < size * widest:
            text, right, gaps = text + letter, max(right, x1), 0
            continue
        if text.strip():
            yield text, left, right, top, bottom
        text, left, right, top, bottom, gaps = letter, x0, x1, height - y1, height - y0, 0
    if text.strip():
        yield text, left, right, top, bottom


def _read(data: bytes, most_letters: int) -> dict[str, object]:
    import pypdfium2

    pages, size = [], 0
    try:
        document = pypdfium2.PdfDocument(data)
        if len(document) > MOST_PAGES:
            return {"fault": "pages"}
        for page in document:
            pieces = list(_pieces(page))
            size += sum(len(piece[0].encode(errors="replace")) for piece in pieces)
            if size > most_letters:
                return {"fault": "long"}
            has_picture = not pieces and any(True for _ in page.get_objects())
            pages.append((page.get_width(), page.get_height(), has_picture, pieces))
            page.close()
    except pypdfium2.PdfiumError as error:
        return {"fault": "password" if "password" in str(error).lower() else "damaged"}
    return {"pages": pages}


if __name__ == "__main__":
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with contextlib.suppress(ValueError, OSError):  # macOS refuses it, as does a host with a lower limit.
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    json.dump(_read(sys.stdin.buffer.read(), int(sys.argv[1])), sys.stdout)
