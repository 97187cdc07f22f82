import datetime as dt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aftermeet.transcripts import read_transcript
from aftermeet_agents.domain.transcript import Meeting
from aftermeet_agents.meeting.builtin.acts import Scene
from aftermeet_agents.meeting.builtin.breaks_en import breaks
from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.english.grammar import GRAMMAR
from aftermeet_agents.meeting.builtin.english.topics import topic
from aftermeet_agents.meeting.builtin.sentences import split_sentences
from aftermeet_agents.meeting.builtin.threads import Remark, Role, Talk, Thread


def talk_of(*said):
    transcript = read_transcript("\n".join(["Ben: Hello.", "Cy: Hello.", *(f"Ana: {each}" for each in said)]))
    meeting = Meeting(id="m", title="m", transcript=transcript, date=dt.date(2026, 3, 4), timezone="UTC")
    return Talk(split_sentences(meeting), Cast(transcript.speakers))


def parts(role, talk):
    return GRAMMAR.parts(talk.sentences[-1], Scene(talk.cast), Role(role))


def named(role, *said):
    talk = talk_of(*said)
    return GRAMMAR.name(Thread([Remark(Role(role), part) for part in parts(role, talk)], role == "M"), talk)


@pytest.mark.parametrize(
    ("role", "said", "title"),
    [
        ("C", ["Leave the keys with me."], "Handle the keys"),
        ("N", ["The gutters need clearing."], "Clear the gutters"),
        ("N", ["The ladder has to be inspected by Friday."], "Inspect the ladder"),
        ("R", ["Ben, would you mind relabelling the jars?"], "Relabel the jars"),
        ("R", ["I'd love for you to descale the urn."], "Descale the urn"),
        ("C", ["I'll overnight the contract."], "Overnight the contract"),
        ("C", ["The kiln shelf is cracked.", "I'll replace it."], "Replace the kiln shelf"),
        ("C", ["The tent pegs are filthy.", "I'll hose them down."], "Hose down the tent pegs"),
        ("C", ["Someone should sweep the yard.", "I'll do it."], "Sweep the yard"),
        (
            "C",
            ["The retry logic is broken.", "so yeah I think I can, um, make a PR for it"],
            "Make a PR for the retry logic",
        ),
        ("C", ["The printer quote came in high.", "I'll ring them and haggle."], "Ring the printer and haggle"),
        ("R", ["The price list could use an update."], "Update the price list"),
        (
            "C",
            ["The tyres are bald.", "One more thing, they asked for revised drawings.", "I'll send them over."],
            "Send the revised drawings",
        ),
        (
            "M",
            ["Can we set up a 30 minute call with legal on Monday to review the lease?"],
            "Review the lease with legal",
        ),
        ("C", ["I can take care of sending the reminders."], "Send the reminders"),
        ("C", ["I'll ring Sam to see if she can drive."], "Ring Sam to see if she can drive"),
        ("M", ["Let's get together on Friday to talk about hiring."], "Meeting on hiring"),
        ("C", ["I owe you the sales figures."], "Send the sales figures"),
        ("M", ["Let's do a dry run of the pitch on Tuesday."], "Dry run of the pitch"),
        ("M", ["Let's have a quick budget review on Monday."], "Budget review"),
        ("M", ["Shall we meet the architect on Monday about the porch?"], "Meeting with the architect on the porch"),
    ],
)
def test_title_stands_alone(role, said, title):
    task = named(role, *said)
    assert (task.title, task.points_back) == (title, False)


@pytest.mark.parametrize("said", ["I'll wrap up.", "Let's move on.", "I don't think I'll order the cake."])
def test_chairing_and_musing_have_no_title(said):
    assert named("C", said).title == ""


def test_sign_off_is_only_a_suggestion():
    assert named("M", "See you all in two weeks.").points_back


def test_two_tasks_are_two_parts_and_two_steps_are_one():
    both = parts("C", talk_of("I'll print the menus by Friday and call the florist on Monday."))
    assert [(part.task.title, part.clause.dates[0].words) for part in both] == [
        ("Print the menus", "Friday"),
        ("Call the florist", "Monday"),
    ]
    assert len(parts("C", talk_of("I'll phone the mill and ask for a price."))) == 1


def test_recap_gives_each_item_its_person():
    listed = parts("P", talk_of("So that's Ben on the posters, Cy the raffle by Friday, me on the float."))
    assert [(part.person, len(part.clause.dates)) for part in listed] == [("Ben", 0), ("Cy", 1), ("Ana", 0)]


@pytest.mark.parametrize(
    ("said", "person"),
    [
        ("I want Dmitri to fix the gate.", "Dmitri"),
        ("My sister will bake the cake.", "sister"),
        ("It will rain.", None),
    ],
)
def test_third_person_is_found(said, person):
    assert parts("G", talk_of(said))[0].person == person


def test_only_a_real_mail_has_a_recipient():
    assert named("C", "I'll email the floor plan to Dana.").write_to == ("Dana",)
    assert named("R", "Send me the floor plan.").write_to == ()


@pytest.mark.parametrize(
    ("role", "said", "statement"),
    [
        ("D", ["Okay, we'll keep the old logo, that's settled."], "Keep the old logo"),
        ("D", ["We could rent the smaller hall.", "Okay, let's go with that."], "Rent the smaller hall"),
        ("D", ["Next, the gala.", "We've decided to hold it at the museum."], "Hold the gala at the museum"),
        ("O", ["We still don't know who is hosting."], "We still don't know who is hosting"),
        ("O", ["Who pays for the marquee hire?", "No idea."], "Who pays for the marquee hire?"),
    ],
)
def test_statement_stands_alone(role, said, statement):
    talk = talk_of(*said)
    assert GRAMMAR.state(talk.sentences[-1], Scene(talk.cast), Role(role), talk) == statement


def test_topic_is_an_announced_thing():
    said = talk_of(
        "Next, the car park.", "Where are we on the audit?", "Okay, thanks.", "Let's move on to the next item."
    )
    assert [topic(each) for each in said.sentences[2:]] == ["the car park", "the audit", None, None]


def test_unpunctuated_speech_is_cut_before_a_new_clause():
    text = (
        "the van came back from the garage with the same noise as before I'll ring them about it in the morning "
        "and can you find the old invoice because I think we'll need it"
    )
    assert [text[at:].split()[:2] for at in breaks(text)] == [["I'll", "ring"], ["and", "can"]]


WORDS = "I'll we need it them to be Ben , and the send have get that by Friday ? with on is leave me a meeting 's do"


@given(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=14), st.sampled_from(Role))
def test_any_words_in_any_role_are_read(said, role):
    talk = talk_of("x " + " ".join(" ".join(said).split()))
    assert named(role, "x " + " ".join(" ".join(said).split())) is not None
    assert GRAMMAR.marks(talk.sentences[-1], Scene(talk.cast))
    assert isinstance(GRAMMAR.state(talk.sentences[-1], Scene(talk.cast), role, talk), str)


def threaded(is_meeting, *said):
    """A sentence that opens with a role's tag, as "C|I'll go", is in the thread."""
    talk = talk_of(*(each.rpartition("|")[2] for each in said))
    remarks = [
        Remark(Role(each[0]), part)
        for each, sentence in zip(said, talk.sentences[2:], strict=True)
        if "|" in each
        for part in GRAMMAR.parts(sentence, Scene(talk.cast), Role(each[0]))
    ]
    return GRAMMAR.name(Thread(remarks, is_meeting), talk)


@pytest.mark.parametrize(
    ("said", "title"),
    [
        (["The boiler valve is seized.", "C|I'll order the valve."], "Order the boiler valve"),
        (
            ["The fence is rotten.", "R|Ben, can you get two quotes?", "For the fence?", "A|Sure."],
            "Get two quotes for the fence",
        ),
        (["G|Then Ottilie should get a phone call.", "C|I'll call her."], "Call Ottilie"),
        (["I'll repaint the porch.", "C|I'll call the vet."], "Call the vet"),
        (["C|I'll reprint the menu and get it over to them."], "Reprint the menu"),
        (["We need a banner for the regatta.", "C|I'll order it."], "Order the banner for the regatta"),
        (["The manual is out of date.", "N|It needs a full rewrite."], "Rewrite the manual"),
        (["The crest is blurry.", "G|Have Mina redraw it."], "Redraw the crest"),
        (["C|I'll transfer you the deposit first thing in the morning."], "Transfer the deposit"),
    ],
)
def test_title_is_completed_from_the_talk(said, title):
    task = threaded(False, *said)
    assert (task.title, task.points_back) == (title, False)


@pytest.mark.parametrize(
    ("said", "title"),
    [
        (["M|Like Thursday at lunch?", "M|Good, costumes meeting on Thursday."], "Costumes meeting"),
        (["We should do a rehearsal.", "M|Monday at three?"], "Rehearsal"),
        (["M|The surveyor is coming on Friday at ten."], "Meeting with the surveyor"),
        (["M|Let's regroup on Friday."], "Regroup"),
        (["M|Let's get the ushers together on Friday."], "Meeting with the ushers"),
        (["M|Stocktake review: Friday at ten."], "Stocktake review"),
    ],
)
def test_meeting_takes_its_best_name(said, title):
    assert threaded(True, *said).title == title


def test_scrap_is_only_a_suggestion():
    assert named("C", "I have to put already Zed.").points_back


@pytest.mark.parametrize(
    ("said", "statement"),
    [
        (["And what we're going to start doing is billing monthly."], "Bill monthly"),
        (["Okay, Leeds it is."], "Go with Leeds"),
        (["That passes, dues rise to ten pounds, we agree."], "Dues rise to ten pounds"),
        (["Nobody uses the fax, so let's cancel the second line."], "Cancel the second line"),
        (["The sea wall is cracked.", "We do it like this, cash first."], "We do it like this, cash first"),
    ],
)
def test_decision_drops_its_ceremony(said, statement):
    talk = talk_of(*said)
    assert GRAMMAR.state(talk.sentences[-1], Scene(talk.cast), Role.DECISION, talk) == statement
