"""Puts actions and decisions in the form that the policy check compares with the rules."""

from collections.abc import Iterable

from aftermeet_agents.domain.actions import Action
from aftermeet_agents.domain.analysis import Finding, Statement
from aftermeet_agents.domain.transcript import Quote, Transcript
from aftermeet_agents.policy.conversation import conversation_of
from aftermeet_agents.policy.talk import Deed, Remark, remarks_in


class Deeds:
    def __init__(self, transcript: Transcript) -> None:
        self.conversation = conversation_of(transcript)
        self.remarks = self.conversation.remarks

    def of_action(self, action: Action, is_doubtful: bool) -> Deed:
        origin, payload = action.origin, action.payload
        anchors = self._places(filter(None, (action.quote, *action.related_quotes)))
        written = payload.body if payload.tool == "email" else payload.description
        retitled = origin.drafted_title not in (None, action.title) and bool(anchors)
        return Deed(
            title=Remark(action.title),
            anchors=anchors,
            own=[self.remarks[place] for place in anchors],
            typed=remarks_in("\n".join(origin.typed_lines) if anchors else written),
            drafted_title=Remark(origin.drafted_title or "") if retitled else None,
            day=action.day,
            drafted_day=origin.drafted_day or action.day,
            is_event=payload.tool == "calendar",
            is_doubtful=is_doubtful,
        )

    def of_finding(self, finding: Finding) -> Deed:
        anchors = self._places([finding.quote, *finding.related_quotes])
        own = [self.remarks[place] for place in anchors]
        return Deed(Remark(finding.title), anchors, own=own, is_doubtful=not finding.confident)

    def of_decision(self, decision: Statement) -> Deed:
        anchors = self._places([decision.quote])
        return Deed(Remark(decision.text), anchors, own=[self.remarks[place] for place in anchors], is_decision=True)

    def _places(self, quotes: Iterable[Quote]) -> list[int]:
        places = []
        for quote in quotes:
            near = [place for line in quote.lines for place in self.conversation.on_line.get(line, ())]
            texts = {place: self.remarks[place].text for place in near}
            places += [at for at, text in texts.items() if text.rstrip(".") in quote.text or quote.text in text] or near
        return sorted(set(places))
