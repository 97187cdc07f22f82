import csv
import io

import pytest

from aftermeet.exports.todos import to_csv
from aftermeet_agents.domain.payloads import EmailPayload, TodoPayload
from aftermeet_agents.domain.transcript import Quote
from tests.exports.plans import action


def rows(*actions):
    data = to_csv(actions)
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def test_each_todo_is_a_row():
    todo = TodoPayload(
        title='견적서, "최종" 보내기', owner="김민지", due_at="2026-03-13T15:30+09:00", description="a\n- b"
    )
    assert rows(
        action(todo, quote=Quote(text="제가 보낼게요.", lines=(3,))),
        action(EmailPayload(subject="Recap", body="")),
        action(TodoPayload(title="Book the hall", due_at="2026-03-06")),
    ) == [
        ["Title", "Owner", "Due", "Description", "Quote"],
        ['견적서, "최종" 보내기', "김민지", "2026-03-13 15:30", "a\n- b", "제가 보낼게요."],
        ["Book the hall", "", "2026-03-06", "", ""],
    ]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1+2", "@SUM(A1)", "＝1+1", "\u200b=1"])
def test_no_cell_is_a_formula(text):
    todo = action(TodoPayload(title=text, owner=text, description=f" \n{text}"), quote=Quote(text=text, lines=(1,)))
    assert [cell[:1] for cell in rows(todo)[1]] == ["'", "'", "", "'", "'"]


def test_no_formula_follows_another_locales_separator():
    assert rows(action(TodoPayload(title="a;=1+1", description="\t=1")))[1][::3] == ["a;'=1+1", "\t'=1"]
