"""Recognises a Korean clause that proposes or announces a meeting, and names the meeting."""

from dataclasses import replace

from aftermeet_agents.meeting.builtin.acts import Act, Clause, Reading, Task
from aftermeet_agents.meeting.builtin.cast import Cast
from aftermeet_agents.meeting.builtin.korean import cues, lexicon
from aftermeet_agents.meeting.builtin.korean.clauses import Word, Words, split_clauses
from aftermeet_agents.meeting.builtin.korean.people import mentions, without
from aftermeet_agents.meeting.builtin.korean.tasks import phrase, work_of
from aftermeet_agents.meeting.builtin.korean.words import bare, open_ending, terms
from aftermeet_agents.meeting.builtin.phrases import words

UNNAMED = words("회의 미팅 모임 후속 다음 차기 담 번")
_GATHERING = words("만나 모이 뵙 뵈 보 찾아뵙 찾아뵈")
_HOLDING = words("하 잡 갖 가지 열 정하 있 이 열리 잡히 어떻 되 괜찮")
_TALKING = words("논의 얘기 이야기 회의 미팅 진행 개최")
_NO_ASSEMBLIES = ("기회", "교회", "협회", "학회", "사회", "국회", "의회", "녀회", "생회", "후회")
_PLACING = ("에서", "에", "로", "으로", "이", "가", "까지", "부터")
_MOST_WORDS = 5


def meeting_noun(text: str) -> bool:
    is_assembly = len(text) > 2 and text.endswith("회") and not text.endswith(_NO_ASSEMBLIES) and not text[-2].isdigit()
    return is_assembly or bool(lexicon.MEETING_NOUNS.closes(text))


def _core(word: Word) -> str:
    return word.verb.noun if word.verb else word.noun


def read_meeting(clause: Clause, said: Words) -> Reading | None:
    text = open_ending(clause.plain)
    announcing = cues.ANNOUNCING.closes(text)
    ending = announcing or cues.JOINTLY.closes(text)
    if not clause.dates and (announcing or not ending):
        return None
    verb = work_of(said).verb
    has_time = any(when.time for when in clause.dates)
    is_own_work = bool(lexicon.FIRST_PERSON & set(text.split()))
    is_held = not verb or (verb.noun in _TALKING or meeting_noun(verb.noun) if verb.noun else verb.stem in _HOLDING)
    is_named = is_held and any(meeting_noun(_core(word)) for word in said) and "안건" not in text
    gathers = verb and (verb.noun in _TALKING or verb.stem in _GATHERING) and (has_time or verb.stem not in "보하")
    is_gathering = gathers and ending and clause.dates and not is_own_work and "까지" not in clause.text
    if not (is_named or is_gathering) or (is_own_work and announcing and not has_time):
        return None
    strength = 0.75 if has_time else 0.6 if clause.dates else 0.4
    settled = (bool(announcing) or not ending) and not clause.sentence.is_question
    return Reading(Act.MEETING, clause, strength, meeting_task(said, Cast(())), settled=settled)


def meeting_task(said: Words, cast: Cast) -> Task:
    """`generic` if the words hold not even "회의"."""
    people = [found for found in mentions(said, cast) if found.case in ("called", "subject") or found.said[-1].pause]
    clauses = split_clauses(without(said, *people))
    titles = [title for clause in reversed(clauses) for title in _named(clause)]
    titles = [title for title in titles if terms(title) - UNNAMED] or titles
    if not titles or not terms(titles[0]) - UNNAMED:
        dated_first = sorted(clauses, key=lambda clause: (not any(word.is_date for word in clause), -clause[0].start))
        titles = [title for clause in dated_first if (title := _by_purpose(clause, titles[:1]))] or titles
    title = titles[0] if titles else "후속 회의"
    about = terms(title) - UNNAMED
    return Task(title if about or " " in title else f"후속 {title}", "회의", about, not about, generic=not titles)


def _named(said: Words) -> list[str]:
    """The nouns that lead up to each word for a meeting: "업체 선정 임시 회의"."""
    titles = []
    for at, word in enumerate(said):
        following = said[at + 1] if at + 1 < len(said) and not word.pause and not word.particle else None
        if word.is_date or not meeting_noun(_core(word)) or (following and meeting_noun(_core(following))):
            continue
        lead: list[Word] = []
        for earlier in reversed(said[max(0, at - 8) : at]):
            if earlier.is_date and earlier.text.endswith("월") and not lead and earlier.end + 1 == word.start:
                lead.append(earlier)
            elif earlier.is_date or earlier.text in lexicon.FILLERS or earlier.noun in ("건", "관련", "관련해서"):
                continue
            elif earlier.verb or earlier.pause or earlier.particle not in ("", "의", "랑", "이랑", "하고", "와", "과"):
                break
            else:
                lead.append(earlier)
        named = phrase([*reversed(lead), replace(word, text=_core(word), verb=None)])
        titles.append(" ".join(named[-_MOST_WORDS:]))
    return titles


def _by_purpose(said: Words, kind: list[str]) -> str:
    """ "시안은 금요일에 모여서 보죠" is a 시안 회의, and "같이 현장을 점검하죠" a 현장 점검."""
    work = work_of(said)
    kept: list[Word] = []
    run: list[Word] = []
    for word in work.before:
        run = [] if word.verb or word.particle in _PLACING else [*run, word]
        if word.particle in ("은", "는", "을", "를", "도") or word.pause:
            kept, run = kept + run, []
    is_about = work.verb and (work.verb.noun or work.verb.stem in ("보", "하", "정하") or not work.verb.known)
    kept += run if is_about or (work.verb and work.verb.stem not in _GATHERING | _HOLDING) or not work.verb else []
    named = [word for word in phrase(kept) if bare(word) not in lexicon.EMPTY_NOUNS | UNNAMED | _TALKING]
    named = [
        word.rstrip(",")
        for word in named
        if word not in ("날짜", "일정") and terms(word) and not lexicon.AMOUNT.fullmatch(word)
    ][-_MOST_WORDS:]
    verb = work.verb
    is_happening = bool(verb and verb.is_state and verb.stem not in _HOLDING)
    if is_happening or (verb and verb.past and verb.stem not in _HOLDING):
        return ""
    if verb and verb.noun and verb.noun not in _TALKING and not verb.is_state:
        return " ".join([*named, verb.noun])
    if named and named[-1][-2:] in lexicon.WORK_NOUNS and not (verb and verb.stem in _GATHERING):
        return " ".join(named)
    if verb and verb.stem == "먹":
        return "식사 모임"
    if (
        not named
        or (verb and verb.stem in ("오", "가", "내리", "올라가", "내려가"))
        or (said[-1].verb and said[-1].verb.kind == "background")
    ):
        return ""
    if kind or (verb and (verb.stem in _GATHERING or verb.noun in _TALKING)):
        return " ".join([*named, kind[0].split()[-1] if kind else "회의"])
    if verb and verb.stem in ("하", "잡", "정하") and any(word.noun in _TALKING for word in work.before):
        return " ".join([*named, "논의"])
    return " ".join([*named, verb.title if verb and verb.stem not in _HOLDING else ""]).strip()
