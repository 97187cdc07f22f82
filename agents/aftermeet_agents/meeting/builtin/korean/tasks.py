"""Makes a task with a clean title out of a Korean verb phrase."""

import re
from dataclasses import replace

from aftermeet_agents.meeting.builtin.acts import Task
from aftermeet_agents.meeting.builtin.korean import lexicon
from aftermeet_agents.meeting.builtin.korean.words import Predicate, bare, close_ending, is_inflected, terms
from aftermeet_agents.meeting.builtin.sentences import Sentence

_MOST_WORDS = 8
_NEEDS_OBJECT = ("", "발송", "전달", "공유", "업로드", "제출", "작성", "제작", "수정", "정리")
_CASE_MARKS = ("은", "는", "을", "를", "도")
_RECIPIENT = re.compile(
    r"((?<!\S)(?:[가-힣]{1,3} (?=씨|님)|(?!후)[가-힣] (?=\w+님))?[\w.@+-]+?)(?: ?(?:쪽|측))?(?:에게|한테|께|에)(?= )"
)
_CHANNEL = re.compile(r"(?:이메일|메일)(?:로|을)? ?")
_NOT_MAIL = re.compile(r"단톡|카톡|문자|슬랙|채널|택배|우편|팩스|방에")


def content_words(phrase: str) -> list[str]:
    """The words that belong in a title, with the particles that a title leaves out removed."""
    said = [word.strip(",.?!") for word in re.sub(r"(?<=\S\S)해 보고(?= |$)", " 후", close_ending(phrase)).split()]
    said = [word for word in said if word and word not in lexicon.FILLERS and word not in lexicon.POINTERS]
    return [bare(word) if word.endswith(_CASE_MARKS) and not _is_modifier(word) else word for word in said]


def _is_modifier(word: str) -> bool:
    return word.endswith(lexicon.MODIFIER_ENDINGS)


def make_task(found: Predicate) -> Task:
    phrase = lexicon.HEDGES.remove(found.before)
    while reason := lexicon.REASONS.find(phrase):
        phrase = phrase[reason.end() :]
    said = content_words(phrase)[-_MOST_WORDS:]
    if not found.verb and said and re.search(r"\d[분초]$", said[-1]):
        said = []
    if found.verb and said[-1:] == [found.verb]:
        said.pop()
    if said and not found.verb and said[-1] in lexicon.WORK_NOUNS:
        found = replace(found, verb=said.pop())
    said = [f"{word[:-2]} 후" if word.endswith("해서") and word[:-2] in lexicon.WORK_NOUNS else word for word in said]
    verb = "전달" if found.verb == "발송" and said[-1:] == ["메일로"] else found.verb
    about = terms(" ".join(said)) - {"후"}
    has_object = any(not word.endswith(("에", "한테", "께", "에게", "로", "후", "에서", "해서")) for word in said)
    pointed = not has_object and (found.verb in _NEEDS_OBJECT or bool(lexicon.POINTERS & set(found.before.split())))
    pointed = pointed or (found.verb == "부탁" and " ".join(said).endswith(("께", "한테", "에게")))
    task = Task(" ".join([*said, verb]).strip(), found.verb, about, not about or pointed, generic=not found.verb)
    return _with_mail(task)


def _with_mail(task: Task) -> Task:
    by_mail = task.verb in lexicon.SENDING or _CHANNEL.search(task.title)
    if not by_mail or _NOT_MAIL.search(task.title) or not (recipient := _RECIPIENT.search(task.title)):
        return task
    rest = f"{task.title[: recipient.start()]} {task.title[recipient.end() :]}".rpartition(" ")[0]
    message = " ".join(word for word in _CHANNEL.sub("", rest).split() if not is_inflected(word))
    message = re.sub(r" ?\S+ 후\b", "", message).strip()
    return replace(task, write_to=(recipient[1],), message=message or None)


def referent(sentence: Sentence) -> str | None:
    """The topic or subject: the nouns up to the first that carries 은, 는, 이, 가, 을 or 를."""
    nouns: list[str] = []
    for found in re.finditer(r"[^\s,.?!]+", sentence.text):
        word = found.group()
        is_date = any(when.start < found.end() and found.start() < when.end for when in sentence.whens)
        if (
            is_date
            or word in lexicon.STOP_TERMS
            or word == "아직"
            or is_inflected(word)
            or bare(word).endswith(("님", "씨", "들"))
        ):
            if nouns and (is_date or word in ("아직", "좀", "누가")):
                return " ".join(nouns[-3:])
            nouns = []
        elif bare(word) == word:
            nouns.append(word)
        elif word.endswith((*_CASE_MARKS, "이", "가")) and not _is_modifier(word):
            return " ".join([*nouns[-2:], bare(word)])
        else:
            nouns = []
    return None


def fill(task: Task, thing: str) -> Task:
    title = thing if thing.endswith(task.title) and task.title else f"{thing} {task.title or '처리'}"
    return _with_mail(replace(task, title=title, terms=task.terms | terms(thing), points_back=False))
