"""Scores `resolve_date`: python -m evals.dates FILE.jsonl... Each line has `text`, `reference` and `value`."""

import datetime as dt
import json
import sys
from collections import Counter
from pathlib import Path

from aftermeet import resolve_date

for name in sys.argv[1:]:
    tally: Counter[str] = Counter()
    for row in map(json.loads, filter(None, Path(name).read_text("utf-8").split("\n"))):
        moment = resolve_date(row["text"], dt.datetime.fromisoformat(row["reference"]))
        # The last second of a day stands for the day itself.
        wanted = row["value"].removesuffix("T23:59:59")[:16]
        tally["none" if moment is None else "right" if moment.isoformat().startswith(wanted) else "wrong"] += 1
    print(name, {verdict: round(count / tally.total(), 3) for verdict, count in tally.most_common()})
