"""Scores guideline search: python -m evals.retrieval FOLDER...

A folder holds corpus.jsonl (`id`, `title`, `text`) and queries.jsonl (`text`, `relevant`).
"""

import json
import os
import sys
import tempfile
from pathlib import Path

from aftermeet.bootstrap import open_application
from aftermeet.services.guidelines import Source

for folder in map(Path, sys.argv[1:]):
    passages, queries = (
        [json.loads(line) for line in (folder / name).read_text("utf-8").split("\n") if line]
        for name in ("corpus.jsonl", "queries.jsonl")
    )
    files = {f"{number}.txt": passage for number, passage in enumerate(passages)}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        guidelines = open_application({**os.environ, "AFTERMEET_HOME": home}).guidelines
        guidelines.add(
            [Source(name, f"{each['title']}\n\n{each['text']}".strip().encode()) for name, each in files.items()]
        )
        searches = guidelines.search([query["text"] for query in queries], top_k=5)
    found = [
        any(files[hit.source]["id"] in query["relevant"] for hit in search.hits)
        for query, search in zip(queries, searches, strict=True)
    ]
    print(folder.name, {"hit_at_5": round(sum(found) / len(found), 3)})
