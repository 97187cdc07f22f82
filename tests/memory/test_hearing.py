import pytest

from aftermeet_agents.domain.analysis import Statement
from aftermeet_agents.domain.memory import may_link
from aftermeet_agents.domain.transcript import Quote
from aftermeet_agents.meeting.quotes import QuoteFinder
from tests.memory.heard import heard, passage, texts, ties

VENUE = """
Ana: Right, the offsite venue.
Ben: I'd go with Hall A, it's closer to the station.
Cy: Hall A is too small for sixty people.
Dee: And Hall B is cheaper by about four hundred.
Ben: But it has no parking.
Cy: I disagree, most people come by train anyway.
Ana: Um, let's go with B then, because it fits everyone.
Ben: Fine.
Ana: The budget is $5,000.
"""
WORKSHOP = """
지수: 워크숍 장소 얘기해 볼게요. A홀이랑 B홀 중에 골라야 해요.
민호: 저는 A홀이 좋을 것 같아요. 역에서 가깝거든요.
서연: A홀은 너무 좁아요.
태준: B홀은 대관료가 저렴해요.
민호: 저는 반대예요. 거긴 너무 멀어요.
지수: 그래도 인원이 다 들어가니까 B홀로 하죠.
서연: 좋아요.
지수: 예산은 500만 원을 넘으면 안 됩니다.
"""
MURMURS = "Ben: Mm-hmm. / Cy: Yeah. / " * 6


@pytest.mark.parametrize(
    ("talk", "decision"),
    [
        ("Ana: We've decided to stop the paper catalogue. / Ben: Okay.", "Stop the paper catalogue"),
        ("Ana: We could do the retreat in Porto. / Ben: Yeah, let's do that.", "Do the retreat in Porto"),
        ("Ana: Should we use Stripe for payments? / Ben: Sounds good.", "Use Stripe for payments"),
        ("Ana: Um, we're not, we're not renewing the lease. / Ben: Okay.", "Do not renew the lease"),
        ("Ana: Do we support the old browser? / Ben: No. We're dropping it.", "Drop the old browser"),
        ("Ana: Which caterer? / Ben: Okay, Juniper it is.", "Caterer: go with Juniper"),
        ("Ana: All our flyers go to Inkwell. / Ben: Even posters? / Ana: Yes.", "All our flyers go to Inkwell"),
        ("Ana: The open day is on 9 May. / Ben: Not June? / Ana: That's final.", "The open day is on 9 May"),
        ("Ana: How about we sell the van? / Ben: We're not doing that.", "Do not sell the van"),
        (
            "Ana: I move that we hire Playsafe. / Ben: I can't support that. / Cy: The motion is carried, five to one.",
            "Hire Playsafe",
        ),
        ("Decision: switch payroll to Gusto", "Switch payroll to Gusto"),
        ("지수: 포장은 종이 상자로 갑시다. / 민호: 네.", "포장은 종이 상자로 결정"),
        ("지수: 로그인은 카카오만 지원하는 건 어때요? / 민호: 좋아요.", "로그인은 카카오만 지원하는 것으로 결정"),
        ("지수: 음, 전단지는 돌리지 맙시다. / 민호: 네.", "전단지는 돌리지 않기로 결정"),
        ("지수: 송년회 어디서 하죠? / 민호: 을지로로 확정할게요.", "송년회: 을지로로 결정"),
        ("지수: 원본은 본사 금고에만 보관합니다. / 민호: 네.", "원본은 본사 금고에만 보관합니다"),
    ],
)
def test_a_decision_is_heard_however_it_is_put(talk, decision):
    assert texts(heard(talk), "decision") == [decision]


@pytest.mark.parametrize(
    "said",
    [
        "The budget is $5,000",
        "Nothing over 200 euros a night",
        "We can't spend more than 200 a month on snacks",
        "Any purchase over $500 has to go through me",
        "Customer data must stay in Frankfurt",
        "The deadline is 14 May",
        "회식비는 1인당 5만 원을 넘으면 안 됩니다",
        "보안 교육은 전 직원 필수입니다",
        "외상은 삼천만 원까지만 받습니다",
    ],
)
def test_a_limit_is_a_constraint(said):
    assert texts(heard(f"Ana: {said}. / Ben: Okay."), "constraint", "decision") == [said]


@pytest.mark.parametrize(
    "talk",
    [
        "Ana: What if we gave everyone a hoodie? / Ben: Hmm, maybe. What do they cost?",
        "Ana: How about we move the party to June? / Ben: No, that won't work.",
        "Ana: Let's launch on March 12. / Ben: That's too early.",
        "Ana: Let's cancel the whole conference. / Ana: Just kidding. / Ben: Okay.",
        "Ana: We could use Moo for the cards. / Ben: Okay, let's decide later.",
        "Ana: Are we going with Hall B? / Ben: I don't know.",
        "Ana: We need to send the invoice by Friday. / Ben: I'll do it.",
        "Ana: Let's meet next Tuesday at 3. / Ben: Works for me.",
        "Ana: Let's move on to the next item. / Ben: Sounds good.",
        "Ana: If we get the grant we'll add a second day. / Ben: Yes.",
        "Ana: The client comes on Thursday. / Ben: Okay. / Ana: Maria starts on Monday. / Ben: Perfect.",
        "Ana: Traffic must have been awful. / Ben: Yes. We're going to be late for lunch.",
        "Ana: How many signed up? / Ben: About 40 people. / Ana: Not bad.",
        "Ana: Revenue is $62,000 this month. / Ben: Wow. / Ana: Best ever.",
        "지수: 신청자 몇 명이에요? / 민호: 40명 왔어요. / 지수: 많네요.",
        "지수: 굿즈로 후드티를 만들까요? / 민호: 그건 좀 비싸요.",
        "지수: 그냥 회사 문 닫고 놀러 갑시다. / 민호: 농담하지 마세요.",
        "지수: 견적서는 제가 내일 보낼게요. / 민호: 좋아요.",
        "지수: 연구비가 빠듯하죠. / 민호: 네.",
        "지수: 주말 상담은 보류합시다. / 민호: 네.",
        "지수: 워크숍 장소 오늘 정합시다. / 민호: 네.",
        "지수: 지난번에 AWS로 가기로 했었는데 비용이 많이 나왔어요. / 민호: 네.",
    ],
)
def test_ideas_jokes_chores_and_news_bind_nobody(talk):
    assert texts(heard(talk), "decision", "constraint") == []


def test_a_debate_gives_both_sides_with_their_speakers():
    claims = heard(VENUE)
    sides = [(each.quote.speaker, each.kind, claims[each.ties[0].to].text) for each in claims if "argu" in each.kind]
    hall_a, hall_b = "Offsite venue: go with Hall A", "Offsite venue: Hall B"
    assert sides == [
        ("Ben", "argument_for", hall_a),
        ("Cy", "argument_against", hall_a),
        ("Dee", "argument_for", hall_b),
        ("Ben", "argument_against", hall_b),
        ("Cy", "argument_for", hall_b),
    ]
    (decision,), (conflict,) = texts(claims, "decision"), texts(claims, "conflict")
    assert decision == "Offsite venue: go with B"
    assert ties(claims) >= {
        (decision, "resolves", hall_b),
        (decision, "conflicts_with", hall_a),
        (decision, "resolves", conflict),
        (conflict, "conflicts_with", hall_a),
        ("It fits everyone", "rationale_of", decision),
        ("Hall B: it has no parking", "opposes", decision),
    }


def test_a_korean_debate_gives_both_sides_and_the_reason():
    claims = heard(WORKSHOP)
    decision = "워크숍 장소: B홀로 결정"
    assert texts(claims, "decision") == [decision]
    assert ties(claims) >= {
        ("인원이 다 들어가니까", "rationale_of", decision),
        ("A홀은 너무 좁아요", "opposes", "워크숍 장소: A홀이 좋을 것 같아요"),
        (decision, "conflicts_with", "워크숍 장소: A홀이 좋을 것 같아요"),
    }
    against = {each.quote.speaker for each in claims if (each.text, "opposes", decision) in ties(claims)}
    assert against == {"민호"}


@pytest.mark.parametrize("talk", [VENUE, WORKSHOP])
def test_every_claim_has_a_true_quote_a_subject_and_valid_ties(talk):
    claims, finder = heard(talk), QuoteFinder(passage(talk).meeting.transcript)
    assert len({claim.kind for claim in claims}) == 7
    for claim in claims:
        assert finder.find(claim.quote) == claim.quote
        assert claim.subject and claim.context and claim.confidence >= 0.5
        assert all(may_link(tie.kind, claim.kind, claims[tie.to].kind) for tie in claim.ties)


@pytest.mark.parametrize(
    ("talk", "value"),
    [
        ("Ana: What do we charge for the tour? / Ben: Fifteen euros covers it. / Ana: Go with that.", "Fifteen euros"),
        ("Ana: The trustees picked Norland for the audit. / Ben: Signed? / Ana: This morning.", "Norland"),
        ("지수: 적립금 얼마 줘요? / 민호: 오천 포인트. 재무랑 합의 끝났어요. / 지수: 넵.", "오천 포인트"),
    ],
)
def test_an_exchange_that_ends_in_accord_gives_its_value(talk, value):
    (decision,) = texts(heard(talk), "decision")
    assert value in decision


@pytest.mark.parametrize(
    ("talk", "old", "new"),
    [
        (
            "Ana: We'll give each judge a $40 voucher. / Ben: Other clubs pay more. / Ana: Make it $60 instead.",
            "$40",
            "$60",
        ),
        (
            "지수: 시사회는 6월 3일로 하죠. / 민호: 그날은 극장이 찼어요. / 지수: 그럼 6월 10일로 미룹시다.",
            "3일",
            "10일",
        ),
    ],
)
def test_a_value_that_is_revised_at_once_is_replaced(talk, old, new):
    assert any(new in one and kind == "conflicts_with" and old in other for one, kind, other in ties(heard(talk)))


def test_another_subject_is_no_revision():
    claims = heard(
        "Ana: We'll pay the judges $40. / Ben: The ushers work longer. / Ana: Then we'll pay the caterer $600."
    )
    assert not any(kind == "conflicts_with" for _, kind, _ in ties(claims))


@pytest.mark.parametrize(
    "talk",
    [
        "Ana: Ben, defrost the big freezer tomorrow. / Ben: Yes.",
        "Ana: Dee should post the plans to the surveyor tomorrow. / Ben: Agreed, she has them.",
    ],
)
def test_a_chore_for_tomorrow_is_no_ruling(talk):
    assert texts(heard(talk), "decision", "constraint") == []


def test_the_complaint_before_a_ruling_is_not_kept_as_one():
    claims = heard(
        "Ana: We keep losing the keys. / Ben: Twice now. / Ana: From now on all keys stay in the office safe."
    )
    assert ["safe" in each for each in texts(claims, "decision", "constraint")] == [True]


def test_a_refused_proposal_is_kept_as_turned_down():
    proposal, objection = heard("Ana: Should we drop the free trial? / Ben: No, it brings half our customers.")
    assert (proposal.text, proposal.turned_down) == ("Drop the free trial", True)
    assert (objection.kind, objection.quote.speaker) == ("argument_against", "Ben")


def test_a_decision_taken_back_is_tied_to_its_reversal():
    claims = heard("Ana: We'll use Acme for the catering. / Ben: Okay. / Ana: Scrap that.")
    assert ties(claims) == {("Do not use Acme for the catering", "conflicts_with", "Use Acme for the catering")}


def test_a_decision_in_other_words_adopts_the_proposal():
    claims = heard("Ana: I suggest we stop accepting cheques. / Ben: How soon? / Ana: From now on, no cheques.")
    assert ties(claims) == {("From now on, no cheques", "resolves", "Stop accepting cheques")}


def test_lines_heard_before_give_only_what_a_new_line_needs():
    talk = "Ana: The budget is $900. / Ben: How about we use Zoho for invoices? / Cy: Zoho is too slow."
    assert [claim.kind for claim in heard(talk, first_line=3)] == ["proposal", "argument_against"]
    assert heard(talk, first_line=4) == []


def test_a_yes_on_a_new_line_settles_an_earlier_proposal():
    claims = heard("Ana: How about we use Zoho for invoices? / Ben: Sounds good.", first_line=2)
    assert texts(claims, "decision") == ["Use Zoho for invoices"]


def test_the_analyst_tips_the_balance():
    talk = "Ana: The dance is in the gym. / Ben: Who has the keys to it this week, by the way?"
    found = Statement(text="The dance is in the gym", quote=Quote(text="The dance is in the gym.", lines=(1,)))
    assert texts(heard(talk), "decision") == []
    assert texts(heard(talk, decisions=[found]), "decision") == [found.text]


def test_loose_talk_gives_the_sound_part_of_a_sentence_that_runs_across_a_murmur():
    claims = heard(
        MURMURS + "Ana: Um so we've uh pretty much decided on a a steel frame / Ben: Mm-hmm. / "
        "Ana: because it's it's lighter than oak. / Cy: If we use a glass door it might, you know, break. / "
        "Ben: We could maybe have a drawer. / Cy: Yeah."
    )
    assert ties(claims) == {("It's lighter than oak", "rationale_of", "Go with a steel frame")}
    assert len(claims) == 2


@pytest.mark.parametrize(
    "said", ["...", "?", "let's", "we'll go with", "because", "로 합시다", "no " * 900, "가 " * 900]
)
def test_scraps_give_no_decision(said):
    assert texts(heard(f"Ana: Hello there. / Ben: {said} / Ana: Agreed."), "decision") == []


def test_in_loose_talk_a_cost_bounds_a_price_and_does_not_rival_it():
    claims = heard(MURMURS + "Ana: Kettle finance. Um, nine euros per unit. / Ana: And we'll sell them for twenty.")
    assert ties(claims) == {
        ("Kettle finance: nine euros per unit", "constrains", "Kettle finance: we'll sell them for twenty")
    }
