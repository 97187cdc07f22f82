"""Recognises and removes the marks of Markdown and of typed lists."""

import re

_HEADING = re.compile(r"#{1,6}\s+")
_BULLET = re.compile(
    r"(?:[-*+–—>]\s+|-(?=[^\W\d])|[•◦▪▫‣⁃·●○■□◆◇▶▷►※☐☑☒✅✓✔→\uf0a7\uf0b7①-⑳]\s*|[ㅇo]\t|ㅇ\s+|\[[ xX]?\]\s*"
    r"|\(?\d{1,2}\)\s+|\d{1,2}\.(?:\d{1,2}\.)*\s+(?!\d{1,2}\.)|\(?[a-z가나다라마바사]\)\s+|[a-h가나다라마바사]\.\s+){1,6}"
)
_RULE = re.compile(r"[-=_*~─━|: ]{3,}|```\w*")
_EMPHASIS = re.compile(r"\*\*(?=\S)([^*]{1,2000})\*\*|(?<!\w)__(?=\S)([^_]{1,2000})__(?!\w)")


def is_heading(text: str) -> bool:
    return bool(_HEADING.match(text))


def is_bullet(text: str) -> bool:
    return bool(_BULLET.match(text)) or text in ("-", "*", "+")


def checkbox(text: str) -> str | None:
    """The box among a line's bullets, as "[ ]" or "[x]"."""
    marks = bullet[0] if (bullet := _BULLET.match(text)) else ""
    if re.search(r"\[[xX]\]|[☑☒]", marks):
        return "[x]"
    return "[ ]" if re.search(r"\[ ?\]|☐", marks) else None


def is_rule(text: str) -> bool:
    """A divider, a heading's underline or the line under a table's head."""
    return bool(_RULE.fullmatch(text))


def without_fence(text: str) -> str:
    """A text that was copied as one block of code, without the fence. Every line keeps its number."""
    opening, end = re.match(r"(\s*)```\w*(?=\n)", text), text.rstrip()
    return opening[1] + end[opening.end() : -3] if opening and end.endswith("\n```") else text


def without_bold(text: str) -> str:
    return _EMPHASIS.sub(lambda match: match[1] or match[2], text) if "**" in text or "__" in text else text


def plain(text: str) -> str:
    """A stripped line without its heading mark, bullet, checkbox or bold."""
    if text in ("-", "*", "+"):
        return ""
    if heading := _HEADING.match(text):
        text = text[heading.end() :]
    text = without_bold(text)
    if bullet := _BULLET.match(text):
        text = text[bullet.end() :]
    return text.strip()
