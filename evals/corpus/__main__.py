"""Checks files of the written corpus."""

import sys
from pathlib import Path

from evals.corpus import faults, read_file

found = 0
for name in sys.argv[1:]:
    meetings = read_file(Path(name))
    for meeting in meetings:
        for fault in faults(meeting):
            found += 1
            print(f"{meeting.id}: {fault}")
    print(f"{name}: {len(meetings)} meetings, {sum(len(meeting.items) for meeting in meetings)} items")
sys.exit(bool(found))
