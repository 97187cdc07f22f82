"""Checks a plan's actions and decisions against the rules, and suggests a mail where someone's consent is needed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from aftermeet_agents.domain.actions import FOLLOWERS, UNDECIDED, Action, Origin, new_action_id
from aftermeet_agents.domain.analysis import Usage
from aftermeet_agents.domain.errors import GuidelinesUnavailable, ModelFailed
from aftermeet_agents.domain.payloads import EmailPayload
from aftermeet_agents.domain.people import Person
from aftermeet_agents.domain.plan import Plan
from aftermeet_agents.domain.rules import Breach
from aftermeet_agents.domain.transcript import Meeting
from aftermeet_agents.meeting.deeds import Deeds
from aftermeet_agents.meeting.writer import Writer
from aftermeet_agents.policy.book import Book
from aftermeet_agents.policy.check import breaches_of
from aftermeet_agents.policy.consent import holder_of
from aftermeet_agents.policy.opinion import objections
from aftermeet_agents.policy.second_look import MOST_READ
from aftermeet_agents.ports import ChatModel, Reader
from aftermeet_agents.reading import Reading

UNCHECKED = "The policy check could not run, so a rule may be broken without a flag."
NO_OPINION = "The model could not check the guidelines, so only the rules that were read from them were checked."
UNREAD = "Only the words of the guidelines were checked, so a ban that is broken in other words may have no flag."
MOST_JUDGED = 60


@dataclass(frozen=True)
class Checker:
    """Holds the rules as they were when it was made, so that a check needs no database."""

    book: Book | GuidelinesUnavailable
    people: Sequence[Person]
    reading: Reading

    @classmethod
    def of(cls, rules: Callable[[], Book], people: Sequence[Person], reader: Reader | None) -> "Checker":
        reading = Reading(reader, MOST_READ)
        try:
            return cls(rules(), people, reading)
        except GuidelinesUnavailable as error:
            return cls(error, people, reading)

    def prepared(self) -> "Checker":
        if isinstance(self.book, Book) and self.book.subjects:
            self.reading.prepare()
        return self

    def checked(self, plan: Plan, meeting: Meeting, model: ChatModel | None = None) -> Plan:
        """Sets the breaches of what is undecided. What was approved keeps those that it was approved with."""
        if isinstance(self.book, GuidelinesUnavailable):
            return plan.but(policy_notice=f"{UNCHECKED} {self.book.message}")
        if plan.policy_notice and plan.policy_notice.startswith((UNCHECKED, UNREAD)):
            plan = plan.but(policy_notice=None)
        found = self._found(plan, meeting, self.book) if self.book.subjects else {}

        def current(action: Action) -> Action:
            judged = [breach for breach in action.breaches if breach.judged]
            own = found.get(action.action_id, [])
            return _with_breaches(action, own or judged) if action.status in UNDECIDED else action

        plan = plan.but(actions=tuple(map(current, plan.actions)), suggestions=tuple(map(current, plan.suggestions)))
        if model:
            plan = _with_opinion(plan, model, self.book)
        if self.reading.failure and not plan.policy_notice:
            plan = plan.but(policy_notice=f"{UNREAD} {self.reading.failure}")
        cited = {breach.clause.chunk_id: breach.clause for action in plan.actions for breach in action.breaches}
        for clause in plan.evidence:
            cited.pop(clause.chunk_id, None)
        return self._with_requests(plan.but(evidence=(*plan.evidence, *cited.values())), Writer(plan, meeting))

    def _found(self, plan: Plan, meeting: Meeting, book: Book) -> dict[str, list[Breach]]:
        deeds = Deeds(meeting.transcript)
        actions = [action for action in (*plan.actions, *plan.suggestions) if _speaks_for_itself(action)]
        decisions = [decision for decision in plan.decisions if decision.confident]
        doubtful = {action.action_id for action in plan.suggestions}
        everything = [deeds.of_action(action, action.action_id in doubtful) for action in actions]
        everything += map(deeds.of_decision, decisions)
        results = breaches_of(everything, deeds.conversation, book, self.people, meeting.reference(), self.reading)
        found = {action.action_id: breaches for action, breaches in zip(actions, results, strict=False)}
        borne = {breach.sentence for action in plan.actions for breach in found.get(action.action_id, ())}
        # A decision that an action carries out is judged by that action, which the operator can mend.
        decided = [
            breach.but(decision=decision.text)
            for decision, breaches in zip(decisions, results[len(actions) :], strict=True)
            for breach in breaches
            if breach.sentence not in borne
            if not any(action.origin.drafted_title and breach.clause in action.evidence for action in plan.actions)
        ]
        for action in plan.actions:
            if action.origin.kind == "recap":
                found[action.action_id] = decided
            elif action.origin.kind == "heard" and action.origin.todo_id and not action.origin.hand_edited:
                own = found.get(action.origin.todo_id, ())
                found[action.action_id] = [breach for breach in own if breach.code == "policy_violation"]
        return found

    def _with_requests(self, plan: Plan, writer: Writer) -> Plan:
        """A request that the operator has added follows its action until it is approved or edited."""
        wanted = {(mail.origin.todo_id, mail.origin.asks): mail for mail in self._requests(plan, writer)}

        def following(action: Action) -> Action:
            mail = wanted.pop((action.origin.todo_id, action.origin.asks), None)
            if mail and action.status in UNDECIDED and not action.origin.hand_edited and mail.payload.tool == "email":
                return action.but(payload=action.payload.but(subject=mail.payload.subject, body=mail.payload.body))
            return action

        actions = tuple(following(each) if each.origin.kind == "consent" else each for each in plan.actions)
        known = {(each.origin.todo_id, each.origin.asks): each.action_id for each in plan.suggestions}
        requests = [mail.but(action_id=known.get(key, mail.action_id)) for key, mail in wanted.items()]
        others = [each for each in plan.suggestions if each.origin.kind != "consent"]
        return plan.but(actions=actions, suggestions=(*requests, *others))

    def _requests(self, plan: Plan, writer: Writer) -> Iterator[Action]:
        for action in plan.actions:
            for breach in action.breaches:
                if breach.code == "policy_approval_needed":
                    holder = holder_of(breach.approver, self.people)
                    subject, body = writer.consent_request(action, breach, holder.name if holder else None)
                    recipients = (holder.email,) if holder and holder.email else ()
                    yield Action(
                        action_id=new_action_id(),
                        payload=EmailPayload(recipients=recipients, subject=subject, body=body),
                        origin=Origin(kind="consent", todo_id=action.action_id, asks=breach.approver),
                        quote=action.quote,
                        evidence=(breach.clause,),
                    )


def _speaks_for_itself(action: Action) -> bool:
    origin = action.origin
    return origin.kind not in {*FOLLOWERS, "consent"} and (not origin.todo_id or origin.hand_edited)


def _with_breaches(action: Action, breaches: Sequence[Breach]) -> Action:
    if not breaches and not action.breaches:
        return action
    broken = {breach.clause.chunk_id: breach.clause for breach in breaches}
    others = (clause for clause in action.evidence if clause.chunk_id not in broken)
    return action.but(breaches=tuple(breaches), evidence=(*broken.values(), *others))


def _with_opinion(plan: Plan, model: ChatModel, book: Book) -> Plan:
    asked = [each for each in plan.actions if each.evidence and not each.breaches and _speaks_for_itself(each)]
    try:
        for at in range(0, len(asked), MOST_JUDGED):
            found, usage = objections(model, asked[at : at + MOST_JUDGED], book.overruled)
            judged = (_with_breaches(plan.action(action_id), [breach]) for action_id, breach in found.items())
            plan = plan.with_actions(*judged).but(usage=plan.usage + usage)
    except ModelFailed as error:
        usage = plan.usage + Usage.model_validate(error.details.get("usage", {}))
        return plan.but(usage=usage, policy_notice=f"{NO_OPINION} {error.message}")
    return plan.but(policy_notice=None)
