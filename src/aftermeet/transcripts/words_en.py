"""The English words that give a transcript its structure. All are in lower case."""

HEADER_FIELDS = {
    "date": ("date", "meeting date", "date and time", "date & time", "date/time", "when", "held on", "recorded on"),
    "timezone": ("time zone", "timezone", "tz", "zone"),
    "attendees": ("attendees", "attendee", "participants", "present", "attendance", "attending", "in attendance"),
    "title": ("title", "meeting", "meeting title", "meeting name", "subject", "topic"),
    "officer": ("chair", "chaired by", "facilitator", "host", "organizer", "organiser", "secretary", "scribe"),
    "time": ("time", "start time", "end time"),
    "other": (
        "duration", "location", "place", "venue", "where", "absent", "apologies",
        "regrets", "minutes by", "note taker", "notetaker", "prepared by", "recorded by", "meeting id",
    ),
}  # fmt: skip

# A label that is or ends in one of these introduces a remark, not a speaker.
NOT_SPEAKERS = frozenset({
    "action", "actions", "item", "items", "todo", "todos", "to-do", "to-dos", "to do", "task", "tasks", "step",
    "steps", "next", "follow-up", "follow-ups", "follow up", "followup", "decision", "decisions", "decided", "agreed",
    "approved", "resolved", "resolution", "motion", "vote", "outcome", "outcomes", "result", "results", "conclusion",
    "note", "notes", "nb", "ps", "fyi", "tbd", "tl;dr", "reminder", "warning", "important", "update", "updates",
    "status", "summary", "recap", "agenda", "topic", "topics", "subject", "title", "discussion", "background",
    "context", "goal", "goals", "objective", "purpose", "plan", "proposal", "idea", "ideas", "option", "options",
    "question", "questions", "answer", "issue", "issues", "problem", "problems", "risk", "risks", "blocker",
    "blockers", "concern", "concerns", "open", "pending", "done", "example", "reason", "pros", "cons", "feedback",
    "owner", "owners", "assignee", "due", "deadline", "priority", "date", "time", "zone", "timezone", "duration",
    "location", "venue", "budget", "cost", "costs", "price", "total", "revenue", "timeline", "schedule", "meeting",
    "attendees", "participants", "present", "absent", "apologies", "minutes", "transcript", "link", "links", "url",
    "email", "phone", "address", "source", "re", "cc", "http", "https", "ftp", "mailto", "error", "aob", "business",
    "announcement", "announcements", "highlights", "takeaways", "points", "report", "first", "second", "third",
    "finally", "also", "however", "today", "tomorrow", "yesterday", "monday", "tuesday", "wednesday", "thursday",
    "friday", "saturday", "sunday", "week", "phase", "part", "section", "thing", "things",
})  # fmt: skip

# Of those, the ones that also end a name or a role: Tom Price, Product Owner.
ALSO_IN_NAMES = frozenset({"price", "link", "friday", "monday", "owner", "phone", "business", "done"})

# People say these to each other; minutes rarely hold them.
SPOKEN_WORDS = frozenset({
    "i", "i'll", "i'm", "i've", "i'd", "me", "my", "you", "let's", "we'll", "hi", "hello", "thanks", "yes", "yeah",
    "ok", "okay", "sure",
})  # fmt: skip

# A label that holds one of these in lower case, or begins with one, is a clause.
CLAUSE_WORDS = frozenset({
    "i", "we", "you", "he", "she", "it", "they", "my", "our", "your", "this", "that", "these", "those", "there",
    "here", "is", "are", "was", "were", "be", "has", "have", "had", "said", "says", "asked", "should", "would",
    "could", "must", "what", "why", "how", "when", "where", "which", "who", "if", "but", "because", "for", "to",
    "with", "about", "as", "on", "in", "please", "let's", "i'll", "we'll", "i'm", "it's", "here's", "that's",
    "there's", "okay", "ok", "yes", "well", "actually", "anyway", "remember", "then", "again", "like", "see",
})  # fmt: skip

# Lower-case words inside names and speaker labels.
NAME_LINKS = frozenset({
    "de", "del", "della", "der", "den", "di", "da", "dos", "du", "la", "le", "van", "von", "bin", "binti", "al", "el",
    "ter", "ten", "y", "of", "and", "from", "at", "speaker", "manager", "lead", "room",
})  # fmt: skip

# A first line that holds one of these is the meeting's title, even with no blank line under it.
TITLE_WORDS = frozenset({
    "meeting", "minutes", "notes", "transcript", "sync", "standup", "stand-up", "weekly", "monthly", "review",
    "kickoff", "kick-off", "retro", "retrospective", "planning", "committee", "workshop", "call", "1:1",
})  # fmt: skip

ZONES = {
    "utc": "UTC", "gmt": "UTC", "kst": "Asia/Seoul", "jst": "Asia/Tokyo", "sgt": "Asia/Singapore",
    **dict.fromkeys(("et", "est", "edt", "eastern", "eastern time"), "America/New_York"),
    **dict.fromkeys(("ct", "cdt", "central time"), "America/Chicago"),
    **dict.fromkeys(("mt", "mdt", "mountain time"), "America/Denver"),
    **dict.fromkeys(("pt", "pst", "pdt", "pacific", "pacific time"), "America/Los_Angeles"),
    **dict.fromkeys(("cet", "cest"), "Europe/Paris"),
    "korea standard time": "Asia/Seoul",
}  # fmt: skip

MONTHS = (
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
)  # fmt: skip
