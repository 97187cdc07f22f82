import csv
import io
import re

import pytest

from aftermeet import samples
from aftermeet_agents.domain.payloads import address_of


def directory():
    return [row for file in samples.people() for row in csv.DictReader(io.StringIO(file.data.decode()))]


@pytest.mark.parametrize(("language", "title"), [("en", "Title: Larkfield"), ("ko", "제목: 온새미")])
def test_a_meeting_is_a_title_and_speech_by_people_in_the_directory(language, title):
    first, *speech = filter(None, samples.meeting(language).data.decode().splitlines())
    assert first.startswith(title)
    assert 30 <= len(speech) <= 45
    assert {line.partition(": ")[0] for line in speech} <= {row["name"] for row in directory()}


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_meeting_never_goes_stale(language):
    file = samples.meeting(language)
    assert not re.search(r"20\d\d|\d+월|\d+/\d+", file.name + file.data.decode())


def test_people_have_distinct_example_addresses():
    rows = directory()
    assert {tuple(row) for row in rows} == {("name", "email", "aliases", "role")}
    assert len({address_of(row["email"]) for row in rows}) == 12
    assert all(row["email"].endswith("@example.com") for row in rows)


def test_guidelines_are_titled_markdown_with_distinct_names():
    files = samples.guidelines()
    assert len({file.name for file in files}) == 6
    assert all(file.data.decode().startswith("# ") for file in files)
