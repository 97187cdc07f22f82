"""Reads a people directory from a sheet or a contacts export."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from aftermeet.decoding import called
from aftermeet.sheets.table import Columns, Places, Row, read_table
from aftermeet_agents.domain.errors import BadInput
from aftermeet_agents.domain.payloads import address_of
from aftermeet_agents.domain.people import Person

# Case, spaces and punctuation do not count. Google's and Outlook's exports have the longer spellings.
COLUMNS: Columns = {
    "name": (
        "name", "names", "full name", "display name", "contact name", "employee name", "member name", "person",
        "contact", "employee", "member", "attendee", "participant",
        "성명", "이름", "성함", "표시 이름", "사원명", "직원명", "담당자", "담당자명", "참석자",
    ),
    "email": (
        "email", "emails", "email address", "mail", "mail address", "work email", "primary email", "contact email",
        "e-mail 1 - value", "e-mail 2 - value", "e-mail 2 address", "user principal name",
        "이메일", "이메일 주소", "메일", "메일 주소", "전자 메일", "전자 메일 주소", "전자우편", "회사 이메일",
    ),
    "aliases": (
        "aliases", "alias", "nickname", "nicknames", "also known as", "aka", "other names", "preferred name",
        "english name", "korean name",
        "별칭", "별명", "닉네임", "애칭", "호칭", "다른 이름", "영문 이름", "영문명", "영어 이름",
    ),
    "role": (
        "role", "roles", "job title", "position", "organization title", "organization 1 - title", "rank",
        "직급", "직위", "직책", "직함", "역할", "직무",
    ),
    "title": ("title",),
    "first": ("first name", "given name", "first", "forename"),
    "last": ("last name", "family name", "surname", "last", "성"),
}  # fmt: skip

_LONGEST_NAME = 200
# Outlook's "Title" column holds these; other sheets use that heading for the job.
_COURTESY_TITLES = frozenset({"mr", "mrs", "ms", "miss", "mx", "dr", "prof"})
_KOREAN = re.compile(r"[가-힣]+")


@dataclass(frozen=True)
class PeopleFile:
    people: tuple[Person, ...]
    skipped: tuple[str, ...]
    """A sentence for each row that was left out, with its number and the reason."""


def read_people(data: bytes, name: str) -> PeopleFile:
    """Raises `BadInput` if the file is no table, or has nobody in it."""
    rows = read_table(data, name, COLUMNS, _name_beside_address)
    people: list[Person] = []
    skipped = []
    seen: dict[tuple[str, str], int] = {}
    for row in rows:
        try:
            person = _person(row)
        except ValueError as error:
            skipped.append(f"Row {row.number} was skipped: {error}")
            continue
        key = (person.name.casefold(), (person.email or "").casefold())
        if key in seen:
            skipped.append(f"Row {row.number} was skipped: it repeats {person.name} from row {seen[key]}.")
            continue
        seen[key] = row.number
        seen.setdefault((key[0], ""), row.number)
        people.append(person)
    if not people:
        cause = f"{skipped[0]} Check the “name” and “email” columns." if skipped else "Add a row under the header."
        raise BadInput(f"{called(name)} has nobody in it. {cause}")
    return PeopleFile(tuple(people), tuple(skipped))


def _name_beside_address(cells: Sequence[str]) -> Places:
    """The columns of a list with no header. Beyond a name and an address they would be guesses."""
    filled = [place for place, cell in enumerate(cells) if any(map(str.isalpha, cell))]
    addresses = [place for place in filled if re.fullmatch(r"[^\s@,;|]+@[^\s@,;|]+", cells[place][:320])]
    if len(filled) != 2 or len(addresses) != 1:
        return {}
    return {"name": [place for place in filled if place not in addresses], "email": addresses}


def _person(row: Row) -> Person:
    name = _name(row)
    if not name:
        raise ValueError("it has no name.")
    if len(name) > _LONGEST_NAME or "@" in name:
        raise ValueError(f"“{name[:40]}” is not a name.")
    email = _address(row["email"])
    if (
        not email
        and (stray := next((cell for cell in row.cells if _is_address(cell)), None))
        and row.places.get("email")
    ):
        raise ValueError(f"{stray} is not in the email column.")
    aliases = (_one_line(alias) for cell in row.every("aliases") for alias in re.split(r"[;,|\n，、]", cell))
    job = "" if row["title"].casefold().rstrip(".") in _COURTESY_TITLES else row["title"]
    return Person(
        name=name,
        email=email,
        aliases=tuple(dict.fromkeys(alias for alias in aliases if alias and alias != name)),
        role=_one_line(", ".join(dict.fromkeys(row.every("role"))) or job) or None,
    )


def _name(row: Row) -> str:
    whole, first, last = row["name"], row["first"], row["last"]
    # Beside a surname column, "Name" and "이름" hold the given name.
    if whole and (first or not last or (last in whole.replace(",", " ").split()) or _is_whole_korean(whole, last)):
        return _one_line(whole)
    first = first or whole
    return _one_line(last + first if _KOREAN.fullmatch(last + first) else f"{first} {last}")


def _is_whole_korean(name: str, surname: str) -> bool:
    return bool(_KOREAN.fullmatch(name)) and len(name) > 2 and name.startswith(surname)


def _address(cell: str) -> str | None:
    """Of several in one cell, the first, which contact exports make the main one."""
    if not cell:
        return None
    first = re.split(r":::|[;\n]" if "<" in cell else r":::|[;,\n](?=[^@]*@)", cell[:400])[0].strip(" ;,")
    try:
        return address_of(first.removeprefix("mailto:"))
    except ValueError as error:
        raise ValueError(f"“{_one_line(cell)[:80]}” is not an email address.") from error


def _is_address(cell: str) -> bool:
    return bool(re.fullmatch(r"[^\s@]+@[^\s@]+\.\w+", cell[:320]))


def _one_line(text: str) -> str:
    return " ".join(text.split())
