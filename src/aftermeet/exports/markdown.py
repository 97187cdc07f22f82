"""Puts untrusted text into Markdown so that it renders as itself and still reads well unrendered."""

import re

_ASCII_RUN = re.compile(r"[!-_a-~]+")
_AUTOLINK = re.compile(r"://|www\.|[\w.+-]@[\w-]", re.IGNORECASE)
_MARKUP = re.compile(
    r"""
      [\\`*~]
    | (?<![^\W_])_ | _(?![^\W_])    # inside a word an underscore is plain
    | <(?![\s\d]) | &(?=\#|\w{1,32};)
    | (?<=[!\[])\[ | \[(?=\^)       # images, embeds and footnotes
    | (?<=\])[(\[:]                 # brackets make a link only with what follows them
    | \$(?![\d\s]) | (?<=\S)\$      # a formula, but not a price
    | (?<=\s)\#(?=\#*+$)            # would close a heading
    """,
    re.VERBOSE,
)
_BLOCK_OPENER = re.compile(r"\d{1,9}(?=[.)](?: |$))|(?=[#>+=-]|\[[ xX]\])")


def as_text(text: str) -> str:
    """One line. Web and mail addresses become code, since no escape stops every renderer from linking them."""
    line = " ".join(text.split())
    pieces: list[str] = []
    done = 0
    for run in _ASCII_RUN.finditer(line):
        if _AUTOLINK.search(run[0]):
            start = run.end() - len(run[0].lstrip("(\"'"))
            end = run.start() + len(run[0].rstrip(".,;:!?)\"'"))
            pieces += [_escaped(line[done:start]), f"`{line[start:end]}`"]
            done = end
    line = "".join([*pieces, _escaped(line[done:])])
    opener = _BLOCK_OPENER.match(line)
    return f"{opener[0]}\\{line[opener.end() :]}" if opener else line


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)
