"""What rules are commonly about, whatever the language. The words for each concept are in `words_en` and `words_ko`."""

from collections.abc import Sequence
from functools import cache

KINDS = {
    "meal": "breakfast lunch dinner snack",
    "travel": "lodging flight transport",
    "lodging": "homestay suite",
    "flight": "premium_class economy",
    "premium_class": "business_class first_class",
    "transport": "taxi train car_rental parking mileage",
    "car_rental": "large_car",
    "gift": "gift_card flowers condolence",
    "equipment": "computer monitor phone furniture accessory machine",
    "training": "conference book",
    "marketing": "advertising swag printing sponsorship",
    "event": "party offsite venue",
    "contract": "contractor",
    "outsider": "client vendor official press competitor",
    "data": "personal_data secret",
    "publish": "social_media press_release",
    "weekend": "saturday sunday",
}
"""Each concept with those that are kinds of it."""

PRICED = """meal travel gift equipment training marketing event contract software supplies alcohol donation deposit
discount refund bonus honorarium shipping repair wellness internet relocation tip petty_cash hospitality salary
loan membership clothing cleaning translation insurance commission"""
UNPRICED = "leave overtime remote_work hiring meeting publish data"
SETTINGS = frozenset({"travel", "event", "party", "offsite", "conference", "meeting", "training", "remote_work"})
"""In "meals during a trip" and "행사 현수막", these say where, and another word says what."""
PURPOSES = "gift bonus swag relocation wellness donation petty_cash hospitality"
"""These say why something is bought, and another word may say what."""
NEVER_GIVEN = "travel repair printing venue"
PLAIN_WARES = "lodging flight transport meal equipment repair printing"
"""Whoever pays for one of these is not paying for another."""
GIVEN = "meal alcohol equipment book clothing"
"""Where the talk is of a gift or a prize, one of these is that gift."""
INDIVIDUAL = "lodging flight train gift equipment training bonus"
"""A limit on one of these that names no basis is for one of them, and so is a price."""
SENSITIVE = "alcohol gift_card premium_class homestay suite nightlife tobacco gambling golf crypto"
"""A ban on one of these holds even if the talk leaves the occasion unsaid."""
SHARED = "meal event hospitality alcohol"
"""A price for one of these is for everyone, unless it names a basis."""
WARES = frozenset({"equipment", "supplies"})
"""Something that is bought, and that the tables do not know, is most likely one of these."""
PEOPLE = "outsider family child candidate executive team"
CHANNELS = frozenset({"ai_tool", "usb", "personal_account", "personal_device"})
"""A ban on putting data into one of these holds for a file of any name."""
SERVICES = frozenset({"repair", "shipping", "parking", "deposit", "venue"})
"""In "the printer repair is $600", the price is for this, and not for the other thing."""
SHARES = frozenset({"discount", "tip", "deposit", "refund", "bonus", "commission", "salary"})
"""What a percentage can limit."""

SYNONYMS = """delete bypass split alter drive record smoke politics rota downtime tenant assembly
price_rise testimonial weapon medicine nut install sink unpaid block exit bribe view sick penalty cashflow
emergency merge edit age religion attendance badge opt_out results run"""
"""These only gather words that mean the same, and count as any other word does."""

AUDIENCES = frozenset({"client", "vendor", "official", "team", "travel", "candidate"})
"""A rule for one of these is not for talk that names only another."""
OCCASIONS = frozenset({"birthday", "farewell", "wedding", "funeral", "birth", "anniversary", "holiday"})
REQUIRED = OCCASIONS | {"executive", "official", "candidate", "cancel", "board", "abroad", "overtime"}
"""A rule that names one of these holds only where the talk does too."""
DAYS = frozenset({"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday", "weekend"})
RIVALS = {"economy": "premium_class", "company_card": "personal_card"}
"""Choosing the first rules out the second."""
HOME_OF = {"USD": "us", "GBP": "uk", "KRW": "korea", "CAD": "canada", "AUD": "australia", "EUR": "europe"}

_PARENT = {kind: parent for parent, kinds in KINDS.items() for kind in kinds.split()}


@cache
def lineage(concept: str) -> tuple[str, ...]:
    """The concept, and all that it is a kind of."""
    return (concept, *lineage(_PARENT[concept])) if concept in _PARENT else (concept,)


@cache
def is_among(concept: str, family: str) -> bool:
    return not set(lineage(concept)).isdisjoint(family.split())


def is_thing(concept: str) -> bool:
    return is_among(concept, PRICED) or is_among(concept, UNPRICED)


def overlap(some: Sequence[str], others: Sequence[str]) -> bool:
    return any(are_related(one, other) for one in some for other in others)


def are_related(one: str, other: str) -> bool:
    return one in lineage(other) or other in lineage(one)
