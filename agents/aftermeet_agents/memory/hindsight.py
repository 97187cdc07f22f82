"""Checks a plan against what earlier meetings decided and took on."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from aftermeet_agents.domain.actions import UNDECIDED, Action
from aftermeet_agents.domain.analysis import Statement, Usage
from aftermeet_agents.domain.commitments import Commitment
from aftermeet_agents.domain.errors import ModelFailed
from aftermeet_agents.domain.memory import Echo, Fact
from aftermeet_agents.domain.plan import Plan
from aftermeet_agents.domain.transcript import Meeting
from aftermeet_agents.language.wording import say_moment
from aftermeet_agents.memory.comparing import standing_index
from aftermeet_agents.memory.comparing.cues import says
from aftermeet_agents.memory.duplicates import Duplicates
from aftermeet_agents.memory.intents import Intents
from aftermeet_agents.memory.opinion import contradictions
from aftermeet_agents.memory.recollection import Recollection
from aftermeet_agents.memory.weighing import Intent, Suspicion, upheld
from aftermeet_agents.ports import ChatModel
from aftermeet_agents.reading import Reading

NO_OPINION = "The model could not compare the actions with earlier decisions, so only their words were compared."
KNOWINGLY = "This meeting seems to change that on purpose."
MOST_ECHOES = 3
MOST_JUDGED = 60
FACTS_EACH, MOST_FACTS = 5, 80
"""How many facts a model reads for each action, and in all."""


@dataclass(frozen=True)
class Hindsight:
    """Holds what other meetings said as it was when it was made, so that a check needs no database."""

    memory: Recollection
    commitments: Sequence[Commitment]
    reading: Reading

    def checked(self, plan: Plan, meeting: Meeting, model: ChatModel | None = None) -> Plan:
        """Sets the echoes of what is undecided. What was approved keeps those that it was approved with."""
        intents = Intents(plan, meeting)
        found = self._found(plan, intents) if self.memory.standing else {}
        duplicates = Duplicates(self.commitments, meeting.date)

        def current(action: Action) -> Action:
            if action.status not in UNDECIDED:
                return action
            judged = [echo for echo in action.echoes if echo.judged and self._stands(echo)]
            echoes = (*(found.get(action.action_id) or judged), *filter(None, [duplicates.of(action)]))
            return action if echoes == action.echoes else action.but(echoes=echoes)

        plan = plan.but(actions=tuple(map(current, plan.actions)), suggestions=tuple(map(current, plan.suggestions)))
        return self._with_opinion(plan, intents, model) if model and self.memory.standing else plan

    def _stands(self, echo: Echo) -> bool:
        fact = self.memory.facts.get(echo.fact_id or "")
        return fact is not None and fact.stands

    def _found(self, plan: Plan, intents: Intents) -> dict[str, list[Echo]]:
        actions = [action for action in (*plan.actions, *plan.suggestions) if _speaks_for_itself(action)]
        intended = {action.action_id: intents.of_action(action) for action in actions}
        decided = [(decision, intents.of_decision(decision)) for decision in intents.announced]
        against: dict[Intent, list[Suspicion]] = defaultdict(list)
        everything = [*intended.values(), *(intent for _, intent in decided)]
        reading = self.reading if self.reading.serves(len(plan.actions)) else None
        for suspicion in upheld(standing_index(self.memory), everything, reading):
            against[suspicion.intent].append(suspicion)
        found = {action_id: _echoes(against[intent]) for action_id, intent in intended.items()}
        borne = {echo.fact_id for action in plan.actions for echo in found.get(action.action_id, ())}
        for action in plan.actions:
            if action.origin.kind == "recap":
                found[action.action_id] = list(_announced([(each, against[intent]) for each, intent in decided], borne))
            elif action.origin.kind == "heard" and action.origin.todo_id and not action.origin.hand_edited:
                found[action.action_id] = found.get(action.origin.todo_id, [])
        return found

    def _with_opinion(self, plan: Plan, intents: Intents, model: ChatModel) -> Plan:
        asked = [
            action
            for action in plan.actions
            if action.status in UNDECIDED and _speaks_for_itself(action)
            if not any(echo.code == "contradicts_decision" for echo in action.echoes)
        ][:MOST_JUDGED]
        if not asked:
            return plan
        index = standing_index(self.memory)
        near = [fact for action in asked for fact in index.near(intents.of_action(action).position, FACTS_EACH)]
        # What shares no word with an action is what only a model can tie to it.
        recent = sorted(self.memory.standing, key=lambda fact: fact.latest.moment, reverse=True)[:MOST_FACTS]
        facts = list({fact.id: fact for fact in (*near, *recent)}.values())[:MOST_FACTS]
        try:
            found, usage = contradictions(model, asked, facts)
        except ModelFailed as error:
            usage = plan.usage + Usage.model_validate(error.details.get("usage", {}))
            return plan.but(usage=usage, memory_notice=f"{NO_OPINION} {error.message}")
        for action_id, (fact, reason) in found.items():
            action = plan.action(action_id)
            echo = _echo(fact, reason, "The model found this.").but(judged=action.content)
            plan = plan.with_actions(action.but(echoes=(echo, *action.echoes)))
        is_mended = (plan.memory_notice or "").startswith(NO_OPINION)
        return plan.but(usage=plan.usage + usage, memory_notice=None if is_mended else plan.memory_notice)


def _speaks_for_itself(action: Action) -> bool:
    origin = action.origin
    return origin.kind in {"heard", "manual"} and (not origin.todo_id or origin.hand_edited)


def _announced(decided: Sequence[tuple[Statement, list[Suspicion]]], borne: set[str | None]) -> Iterator[Echo]:
    """A decision that an action carries out is judged by that action, which the operator can mend."""
    for decision, suspicions in decided:
        for echo in _echoes(suspicions):
            if echo.fact_id not in borne:
                borne.add(echo.fact_id)
                yield echo.but(message=f"This mail announces the decision “{decision.text}”. {echo.message}")


def _echoes(suspicions: Sequence[Suspicion]) -> list[Echo]:
    echoes: dict[str, Echo] = {}
    for each in suspicions:
        knows = says("reversal", f"{each.intent.position.text}\n{each.intent.position.context}")
        echoes.setdefault(each.reason, _echo(each.fact, each.reason, KNOWINGLY if knows else ""))
    return list(echoes.values())[:MOST_ECHOES]


def _echo(fact: Fact, reason: str, remark: str) -> Echo:
    said = fact.latest
    who = f"{said.quote.speaker} said" if said.quote.speaker else "the notes say"
    parts = (
        f"{reason[:1].upper()}{reason[1:]}.",
        f"In “{said.meeting}” on {say_moment(said.date, 'en')}, {who}: “{said.quote.text}”",
        f"That was later reworded to “{fact.typed}”." if fact.typed else "",
        remark,
    )
    return Echo(
        code="contradicts_decision",
        message=" ".join(filter(None, parts)),
        quote=said.quote,
        date=said.date,
        meeting=said.meeting,
        plan_id=said.plan_id,
        sitting_id=said.sitting_id,
        fact_id=fact.id,
    )
