"""Turns names from a meeting into owners and addresses, and never guesses."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from aftermeet_agents.domain.actions import Action, Mention
from aftermeet_agents.domain.people import Person
from aftermeet_agents.domain.transcript import Transcript
from aftermeet_agents.language.addresses import addresses_in
from aftermeet_agents.language.names import bare_name, match_people


@dataclass(frozen=True)
class Recipients:
    addresses: tuple[str, ...]
    names: tuple[str, ...]
    """The directory's names for those who were found."""
    mentions: tuple[Mention, ...]
    heard_addresses: tuple[str, ...]


class Directory:
    def __init__(self, people: Sequence[Person], transcript: Transcript) -> None:
        self._people = people
        self.present = list(dict.fromkeys([*transcript.speakers, *transcript.attendees]))
        self._labels = [Person(name=label) for label in self.present]
        self._addresses = {person.email.casefold() for person in people if person.email}
        self._known: dict[str, tuple[str, list[Person]]] = {}

    def owner(self, spoken: str) -> tuple[str, Mention | None]:
        name, fitting = self.look_up(spoken)
        if len(fitting) == 1:
            return fitting[0].name, None
        return name, Mention(name=name, part="owner", candidates=tuple(fitting))

    def recipients(self, spoken: Iterable[str]) -> Recipients:
        addresses, names, mentions, heard = [], [], [], []
        for words in spoken:
            if written := addresses_in(words):
                addresses += written
                heard += [address for address in written if not self.has_address(address)]
                continue
            name, fitting = self.look_up(words)
            if len(fitting) == 1 and fitting[0].email:
                addresses.append(fitting[0].email)
                names.append(fitting[0].name)
            else:
                mentions.append(Mention(name=name, part="recipient", candidates=tuple(fitting)))
        return Recipients(*(tuple(dict.fromkeys(found)) for found in (addresses, names, mentions, heard)))  # type: ignore[arg-type]

    def has_address(self, address: str) -> bool:
        return address.casefold() in self._addresses

    def look_up(self, spoken: str) -> tuple[str, list[Person]]:
        """The name to show, and everyone who fits. Someone in the meeting comes before a namesake who is not."""
        if spoken not in self._known:
            self._known[spoken] = self._look_up(spoken)
        return self._known[spoken]

    def _look_up(self, spoken: str) -> tuple[str, list[Person]]:
        if spoken in self.present:
            return spoken, match_people(spoken, self._people)
        name = bare_name(spoken) or spoken
        here = match_people(spoken, self._labels)
        if len(here) > 1:
            return name, [person for label in here for person in match_people(label.name, self._people) or [label]]
        if here:
            fuller = max(here[0].name, name, key=lambda words: len(re.findall(r"\w+", words)))
            return here[0].name, match_people(fuller, self._people)
        return name, match_people(spoken, self._people)


def with_person(action: Action, mention: Mention, person: Person) -> Action:
    """The action once it is known whom a mention meant."""
    payload, others = action.payload, tuple(other for other in action.origin.mentions if other != mention)
    if payload.tool == "todo":
        payload = payload.but(owner=person.name)
    elif not person.email:
        others += (Mention(name=person.name, part="recipient", candidates=(person,)),)
    elif payload.tool == "email":
        payload = payload.but(recipients=tuple(dict.fromkeys([*payload.recipients, person.email])))
    else:
        payload = payload.but(attendees=tuple(dict.fromkeys([*payload.attendees, person.email])))
    return action.but(payload=payload, origin=action.origin.but(mentions=others))


def looked_up_again(action: Action, directory: Directory) -> Action:
    """The action with the people whom the directory has gained since it was drafted."""
    for mention in action.origin.mentions:
        fitting = directory.look_up(mention.name)[1]
        if len(fitting) == 1 and (fitting[0].email or mention.part == "owner"):
            action = with_person(action, mention, fitting[0])
        elif len(fitting) > 1:
            renewed = mention.but(candidates=tuple(fitting))
            mentions = tuple(renewed if other == mention else other for other in action.origin.mentions)
            action = action.but(origin=action.origin.but(mentions=mentions))
    heard = tuple(address for address in action.origin.heard_addresses if not directory.has_address(address))
    return action.but(origin=action.origin.but(heard_addresses=heard))
