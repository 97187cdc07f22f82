"""What English makes of a sentence whose role is known."""

from aftermeet_agents.meeting.builtin.acts import Scene, Task
from aftermeet_agents.meeting.builtin.english.clauses import make_clause
from aftermeet_agents.meeting.builtin.english.marks import marks
from aftermeet_agents.meeting.builtin.english.reading import read
from aftermeet_agents.meeting.builtin.sentences import Sentence
from aftermeet_agents.meeting.builtin.threads import Grammar, Part, Role, Talk, Thread


def parts(sentence: Sentence, scene: Scene, role: Role) -> list[Part]:
    found = [Part(reading.clause, reading.task, reading.person) for reading in read(sentence, scene) if reading.task]
    return found or [Part(make_clause(sentence, scene.start, len(sentence.text)))]


def name(thread: Thread, talk: Talk) -> Task:
    tasks = [remark.part.task for remark in thread.remarks if remark.part.task]
    return next((task for task in tasks if not task.points_back), Task(thread.remarks[0].part.clause.plain[:90]))


def state(sentence: Sentence, scene: Scene, role: Role, talk: Talk) -> str:
    return next((reading.statement for reading in read(sentence, scene) if reading.statement), sentence.text)


GRAMMAR = Grammar(marks=marks, parts=parts, name=name, state=state)
