"""The words that surround a name in English."""

HONORIFICS = frozenset({
    "mr", "mrs", "ms", "miss", "mx", "dr", "doctor", "prof", "professor", "sir", "dame", "madam",
    "rev", "reverend", "hon", "judge", "councillor", "councilor", "cllr", "senator", "coach", "captain",
})  # fmt: skip

SUFFIXES = frozenset({"jr", "sr", "ii", "iii", "phd", "md", "esq", "mba", "cpa", "rn"})

ARTICLES = frozenset({"the", "our"})
