"""Where a Korean sentence ends without a full stop."""

import re
from collections.abc import Iterator

_ENDING = re.compile(r"(?:[게네세어아해까데죠래예에]요|니다|겠다)(?= [가-힣])")
ENDS = tuple("요다까죠게자래줘어야지ㅋㅎ~")


def breaks(text: str) -> Iterator[int]:
    return (ending.end() for ending in _ENDING.finditer(text))


def ends_a_message(line: str) -> bool:
    return line.endswith(ENDS) and not line.endswith(("까지", "어야", "해야"))
