import datetime as dt

import pytest

from aftermeet.transcripts import read_transcript
from aftermeet_agents.domain.analysis import Analysis, Statement
from aftermeet_agents.domain.transcript import Meeting
from aftermeet_agents.language.dates import combine
from aftermeet_agents.meeting.builtin.acts import Scene
from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.languages import GRAMMARS
from aftermeet_agents.meeting.builtin.outcome import outcome
from aftermeet_agents.meeting.builtin.sentences import split_sentences
from aftermeet_agents.meeting.builtin.summary import summarise
from aftermeet_agents.meeting.builtin.threads import Remark, Role, Talk, Thread


def settled(roles, *lines):
    """One sentence a line, each with its role, on Wednesday 4 March 2026."""
    transcript = read_transcript("\n".join(["Ana: Hello.", "Ben: Hello.", "Cy: Hello.", *lines]))
    meeting = Meeting(id="m", title="m", transcript=transcript, date=dt.date(2026, 3, 4), timezone="UTC")
    talk = Talk(split_sentences(meeting), Cast(transcript.speakers))
    remarks = [
        Remark(Role(role), GRAMMARS[sentence.language].parts(sentence, Scene(talk.cast), Role(role))[0])
        for role, sentence in zip(roles, talk.sentences[3:], strict=True)
    ]
    return outcome(Thread(remarks, roles[0] == "M"), talk)


@pytest.mark.parametrize(
    ("roles", "lines", "owner"),
    [
        ("RFA", ["Ana: Ben, can you oil the gate?", "Ben: I can't.", "Cy: I'll do it."], "Cy"),
        ("RF", ["Ana: Ben, can you oil the gate?", "Ben: I can't."], None),
        ("RFW", ["Ana: Ben, can you oil the gate today?", "Ben: Not today.", "Ben: Friday."], "Ben"),
        ("RA", ["Ana: Can someone oil the gate?", "Ana: Okay, thanks."], None),
        ("RA", ["Ana: Mum, can you oil the gate?", "Cy: Sure."], "Cy"),
        ("RA", ["Ana: Can everyone read the policy?", "Cy: Sure."], None),
        ("CA", ["Ana: I'll oil the gate.", "Cy: Let me do that instead."], "Cy"),
        ("CA", ["Ana: I'll oil the gate.", "Cy: Great."], "Ana"),
        ("NP", ["Ana: The gate needs oiling.", "Ana: So Ben is on the gate."], "Ben"),
        ("G", ["Ana: Dmitri will oil the gate."], "Dmitri"),
        ("RA", ["Ana: 막내야, 견적서 좀 보내 줄래?", "Cy: 네, 알겠습니다."], "Cy"),
    ],
)
def test_final_owner(roles, lines, owner):
    finding = settled(roles, *lines)
    assert (finding.owner, finding.owner_doubtful) == (owner, False)


@pytest.mark.parametrize("asked", ["Can you oil the gate?", "Ana, can you oil the gate?"])
def test_label_that_answers_itself_is_doubtful(asked):
    finding = settled("RA", f"Ana: {asked}", "Ana: Sure, will do.")
    assert (finding.owner, finding.owner_doubtful) == ("Ana", True)


@pytest.mark.parametrize(
    ("roles", "lines", "words"),
    [
        ("CW", ["Ana: I'll oil the gate by Friday.", "Ana: Make that Monday."], ["Monday"]),
        ("RF", ["Ana: Ben, oil the gate on Friday.", "Ben: I can't do Friday."], []),
        ("CW", ["Ana: I'll oil the gate.", "Ana: Tuesday, they're closed Mondays."], ["Tuesday"]),
        ("CA", ["Ana: I'll print the flyers by Friday.", "Ben: Five is fine."], ["Friday"]),
        ("MW", ["Ana: Let's meet Monday at ten.", "Ben: You'll have them by Friday."], ["Monday at ten"]),
        ("MFW", ["Ana: Let's meet Monday at ten.", "Ben: Not at ten.", "Ben: 11 works."], ["Monday at ten", "11"]),
    ],
)
def test_only_the_date_words_that_stand(roles, lines, words):
    assert [quote.text for quote in settled(roles, *lines).when] == words


@pytest.mark.parametrize(
    ("answer", "moment"),
    [("Five's better.", "03-09 17:00"), ("Make it half four.", "03-09 16:30"), ("Tenth, then.", "03-10 15:00")],
)
def test_bare_number_answers_a_proposed_meeting(answer, moment):
    finding = settled("MW", "Ana: Shall we meet Monday at three?", f"Ben: {answer}")
    reference = dt.datetime(2026, 3, 4, tzinfo=dt.UTC)
    assert f"{combine([quote.text for quote in finding.when], reference).moment(reference):%m-%d %H:%M}" == moment


def test_meeting_needs_a_day():
    assert not settled("M", "Ana: We should have a budget review.").confident


@pytest.mark.parametrize(
    ("said", "people"),
    [("Okay, Ben and I will meet on Monday.", ("Ben", "Ana")), ("Let's meet on Monday.", ())],
)
def test_meeting_for_some(said, people):
    assert settled("M", f"Ana: {said}").people == people


def test_summary_counts_what_it_does_not_repeat():
    task = settled("C", "Ana: I'll oil the gate.")
    analysis = Analysis(findings=(task, task), decisions=(Statement(text="Keep the gate", quote=task.quote),))
    assert summarise(analysis, ["the gate", "the rota"], "en", ["Ana", "Ben"]) == (
        "Ana and Ben discussed the gate and the rota. The one decision was “Keep the gate”. Two tasks came out of it."
    )
    assert summarise(analysis, ["예산"], "ko").endswith("할 일 2건이 정해졌습니다.")
