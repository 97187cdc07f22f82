"""Where an English sentence ends without a full stop."""

import re
from collections.abc import Iterator

from aftermeet_agents.meeting.builtin.phrases import Phrases, words

_UNPUNCTUATED = re.compile(r"[^.?!,;]{120,}")
_SHORTEST = 28
"""In characters. Anything shorter is a lead-in, and stays with what it leads to."""
_STARTS = Phrases("""
    (okay|ok|alright|all right|anyway|right|yeah|oh) (so|and|then|next|well), anyway, moving on
    (next|last|one more) (thing|item)
    [and|so|but|and then|also|okay|ok|yeah] (I'll|I will|I'm gonna|I'm going to|I need to)
    [and|so|but|and then|also|okay|ok|yeah] (we'll|let's|we need to|we should)
    [and|so|but|also|okay|ok] (can|could|would) (you|we|someone|somebody), (and|so) * (can|could) you, (and|so) * will
    (and then|and also|so|but) (I|we|the|there's|that's|it's), (does|did|has) (anyone|anybody), (what|how) about
""")
_LEADS_ON = words("""
    that if think thought said say says because when whether what which and so but then maybe guess mean know like the
    a to of where how probably hopefully or um uh
""")
_LAST_WORDS = re.compile(r"(\S+) $")


def breaks(text: str) -> Iterator[int]:
    for stretch in _UNPUNCTUATED.finditer(text):
        run, last = stretch.group(), 0
        for start in re.finditer(_STARTS.source, run, re.IGNORECASE):
            at = start.start()
            before = _LAST_WORDS.search(run, max(0, at - 20), at)
            if (
                at - last >= _SHORTEST
                and len(run) - at >= _SHORTEST // 2
                and before
                and before[1].lower() not in _LEADS_ON
            ):
                last = at
                yield stretch.start() + at
