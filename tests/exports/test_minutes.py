import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from aftermeet.exports.markdown import as_text
from aftermeet.exports.minutes import to_markdown
from aftermeet_agents.domain.analysis import Gap, Statement
from aftermeet_agents.domain.payloads import CalendarPayload, TodoPayload
from aftermeet_agents.domain.transcript import Quote
from tests.exports.plans import action, plan

QUOTE = Quote(text="said", lines=(1,))
REVIEW = CalendarPayload(
    title="Review", start_at="2026-03-10T01:00Z", end_at="2026-03-10T02:00Z", attendees=["a@example.com"]
)
FULL = plan(
    summary="The fair is on track.",
    decisions=[Statement(text="Use the east hall", quote=QUOTE)],
    open_issues=[Statement(text="Who pays for parking?", quote=QUOTE)],
    gaps=[Gap(first_line=40, last_line=52, reason="timed out")],
    actions=[
        action(TodoPayload(title="Send the floor plan", owner="Ben", due_at="2026-03-06")),
        action(TodoPayload(title="Order badges")),
        action(TodoPayload(title="Hire a band"), status="SKIPPED"),
        action(REVIEW),
    ],
)


def test_minutes_hold_everything_but_skipped_actions():
    assert to_markdown(FULL).split("\n\n") == [
        "# Fair planning",
        "Wed 4 Mar 2026 · times in Asia/Seoul",
        "## Summary",
        "The fair is on track.",
        "## Decisions",
        "- Use the east hall",
        "## To-dos",
        "- [ ] Send the floor plan — Ben, due Fri 6 Mar\n- [ ] Order badges — No owner yet",
        "## Events",
        "- Review — Tue 10 Mar, 10:00–11:00\n  - Attendees: `a@example.com`",
        "## Open issues",
        "- Who pays for parking?",
        "## Not analysed",
        "These minutes leave out whatever was said on these lines of the transcript.",
        "- Lines 40–52\n",
    ]


def test_minutes_are_in_the_plans_language():
    minutes = to_markdown(FULL.but(language="ko"))
    assert "## 할 일\n\n- [ ] Send the floor plan — Ben, 기한 3월 6일(금)" in minutes
    assert "- 40–52행" in minutes


def test_a_failed_analysis_does_not_read_as_an_empty_meeting():
    assert to_markdown(plan(status="NO_ACTIONS")).endswith("No decisions, to-dos or events were recorded.\n")
    assert to_markdown(plan(status="ANALYSIS_FAILED")).endswith("do not show what was agreed.\n")


@pytest.mark.parametrize(
    "text",
    [
        "[후원 요청] 봄 해커톤 (2차)",
        "R&D costs $1,200 - or $900, if x < 3!",
        "Fix floor_plan.pdf, item #2",
        "3.5% more",
    ],
)
def test_ordinary_text_is_left_alone(text):
    assert as_text(text) == text


def test_bare_addresses_become_code():
    assert as_text("See (https://example.org/a_b), www.example.org에서") == (
        "See (`https://example.org/a_b`), `www.example.org`에서"
    )


PIECES = [*"\\`*_~<>&[]()!#-+=:|$. \n1a가", "![x](//e.org/x)", "<img src=x>", "http://e.org", "a@e.org", "&amp;", "1. "]


@settings(max_examples=600)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join).filter(str.strip), st.sampled_from(["", "# ", "- "]))
def test_any_text_renders_as_itself(text, opener):
    blocks = MarkdownIt("commonmark").enable("strikethrough").parse(opener + as_text(text))
    (inline,) = [block for block in blocks if block.type == "inline"]
    assert len(blocks) == (7 if opener == "- " else 3)
    assert {child.type for child in inline.children} <= {"text", "code_inline"}
    assert "".join(child.content for child in inline.children) == " ".join(text.split())
