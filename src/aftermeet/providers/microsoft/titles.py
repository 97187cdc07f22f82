"""Fits a title into the length that Exchange keeps."""

LONGEST_TITLE = 255


def fitted(title: str, text: str) -> tuple[str, str]:
    """Exchange keeps 255 UTF-16 units of a title. A longer one is cut, and given whole at the top of the text."""
    if fits(title):
        return title, text
    kept = title.encode("utf-16-le")[: 2 * (LONGEST_TITLE - 1)].decode("utf-16-le", "ignore")
    return f"{kept}…", f"{title}\n\n{text}".strip()


def fits(title: str) -> bool:
    return len(title.encode("utf-16-le")) <= 2 * LONGEST_TITLE
