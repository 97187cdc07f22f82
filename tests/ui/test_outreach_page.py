import pytest
import streamlit as st

from tests.outreach.rig import drafted


@pytest.mark.parametrize(
    ("test_mode", "note"), [("true", "Test copy sent to the sandbox (simulated)"), ("false", "Sent (simulated)")]
)
def test_each_row_says_what_became_of_its_mail(office, visit, monkeypatch, test_mode, note):
    monkeypatch.setattr(st, "page_link", lambda *_, **__: None)
    office.set(test_mode=test_mode)
    plan = drafted(office)

    def notes():
        table = visit("ben", "admin", page="outreach", campaign=plan.campaign_id).dataframe[0].value
        return [table.set_index("Company").Note[name] for name in ("Acorn", "Cedar")]

    assert notes() == ["Drafted", "Drafted"]
    office.run(plan, plan.actions[1])
    assert notes() == ["Skipped", note]
