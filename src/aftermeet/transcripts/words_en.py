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

# Labels in minutes that name a subject. Unlike NOT_SPEAKERS, these can also be a team that speaks.
TOPICS = frozenset({
    "sales", "design", "legal", "finance", "product", "support", "travel", "food", "drinks", "launch", "website",
    "roadmap", "research", "safety", "staff", "transport", "tickets", "sponsors", "volunteers", "speakers", "press",
    "media", "office", "release", "contract", "contracts", "invoices", "payroll", "hr", "it", "qa", "ops", "app",
    "api", "data", "database", "server", "docs", "music", "room", "rooms", "supplies", "vendors", "suppliers",
    "customers", "events", "program", "programme", "policy", "strategy", "audit", "inventory", "delivery", "lunch",
})  # fmt: skip
TOPIC_ENDINGS = ("ing", "tion", "tions", "sion", "ment", "ments", "ity", "ities", "ics", "ship", "nance", "ware", "ure")
FIRST_PERSON = ("i ", "i'll", "i'm", "i've", "i'd", "let's", "thanks", "you ")

# The headings of a table's columns, the preferred one first.
COLUMNS = {
    "task": (
        "action item", "action items", "action", "actions", "action point", "action required", "task", "tasks",
        "to do", "next step", "next steps", "follow up", "deliverable", "what", "description", "item",
    ),
    "owner": (
        "owner", "owners", "assignee", "assigned to", "assigned", "responsible", "person responsible", "who",
        "action by", "by whom", "lead", "responsibility", "dri", "pic", "person",
    ),
    "due": ("due", "due date", "deadline", "due by", "by when", "target date", "when", "by", "eta", "timeline", "date"),
    "status": ("status", "state", "progress"),
    "decision": ("decision", "decisions", "resolution"),
    "number": ("no", "nr", "id", "ref"),
    "speaker": ("user", "speaker", "speaker name", "sender"),
    "speech": ("message", "text", "sentence", "speech", "utterance", "transcript"),
    "sent": ("date", "datetime", "timestamp", "time", "start time", "start"),
}  # fmt: skip
CLOSED = ("done", "complete", "completed", "closed", "cancelled", "canceled", "dropped")
ROW = {"task": "Action: ", "decision": "Decision: ", "owner": "owner: ", "due": "due ", "other": "Notes: "}

# Recipients of a chat message that is not private.
EVERYONE = (
    "everyone", "all", "all participants", "all attendees", "all panelists", "panelists", "hosts and panelists",
    "host and panelists", "all panelists and attendees", "everyone in meeting", "everyone in the meeting",
)  # fmt: skip

# The rest are regular expressions, each matched against a whole name, line or message.
BOTS = (
    r".*\b(?:(?:fireflies|otter|read|fellow|sembly|recall)\.ai|otterpilot|tl;?dv|meetgeek|ai companion)\b.*",
    r".*(?:\bai|\bfathom|\bfireflies|\bgong|\bavoma|['’]s) (?:meeting )?note-?taker\b.*",
    r".*\bmeeting assistant\b.*",
)
NOT_ATTENDEES = (r".*['’]s presentation", r"[^(]+ notetaker\b.*")
ZOOM_REACTIONS = (
    r"Reacted to [\"“].*[\"”] with \S{1,20}",
    r"Reacted to .* with [\"“][^\w\s]{1,12}[\"”]",
    r"Removed an? [^\w\s]{1,12} (?:reaction )?from .*",
    # Each participant's client writes these in its own language, and only the emoji and the quotation are common.
    r"(?:A réagi à|Ha reaccionado a|Se ha reaccionado a|Reagiu a|Ha reagito a|Hat auf|Heeft gereageerd op) [\"“„«].*",
)
ZOOM_REPLIES = (r"Replying to", r"Répondre à", r"En réponse à", r"Respondiendo a", r"Respondendo a", r"Antwort auf")
KAKAO_PLACEHOLDERS = (
    r"(?:\d+ )?(?:photos?|videos?|emoticons?|voice note|voice message)", r"file: .*", r"<(?:photo|video)[^>]*>",
    r"this message (?:has been|was) deleted\.?", r"[0-9a-f]{32,64}\.\w{3,4}",
)  # fmt: skip
KAKAO_EVENTS = (r".{1,100} (?:joined|left) this chatroom\.?", r".{1,100} has been removed from this chatroom\.?")
KAKAO_INVITATIONS = (r".{1,60} invited .{1,300}\.",)
KAKAO_TITLES = (r"(.*) with KakaoTalk Chats?", r"KakaoTalk Chats? with (.*)")
KAKAO_SAVED = (r"Date Saved ?:.*", r"Talk_\d.*\.txt")
MEET_ENDS = (
    r"(?:Meeting|Transcription) ended after [\d:]+\W*",
    r"This editable transcript was computer generated.*",
)
TEAMS_EVENTS = (r"(.{1,100}) (?:[a-z]+ed (?:the )?(?:transcription|recording)|(?:joined|left) the meeting)",)
