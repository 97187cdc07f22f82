"""English words that search treats specially."""

STOP_WORDS = """
    a about after all also am an and any are as at be been before being both but by can could d did do does doing
    don each for from had has have having he her here him his how i if in into is it its just ll m may me might must
    my no nor not of on or our out over re s shall she should so some such t than that the their them then there
    these they this those to too under until up us ve very was we were what when where which while who whom whose
    why will with would you your
"""

# They help to rank, but two texts that share only these are not about the same thing.
EVERYDAY_WORDS = """
    monday tuesday wednesday thursday friday saturday sunday today tomorrow tonight yesterday morning afternoon
    evening noon january february march april june july august september october november december
    minute hour day week month quarter year time date next last end early late soon now later pm ago
    one two three four five six seven eight nine ten twenty hundred thousand first second third half
    yes yeah okay ok sure please thanks sorry um uh well right good great fine really actually maybe probably
    able add agree allow ask back book bring call change check come confirm create discuss done draft find finish
    fix follow get give go going gonna got handle happen help hold keep know let like long look make many mean meet
    much need new off old open organize organise own plan prepare provide put ready review run say schedule see send
    set share show start still sort take talk tell test think try update use want way work write
    anyone everyone someone something thing everything people person team staff employee company member
    again already another around down every more most only other per same through within without
    email mail message note list item issue number document doc page report project meeting sync policy rule
"""

# A topic's word that means something else here.
IDIOMS = (
    "after lunch",
    "before lunch",
    "by lunch",
    "until lunch",
    "after dinner",
    "before dinner",
    "on the fly",
    "buy in",
    "buy-in",
    "buy time",
    "round trip time",
    "conference call",
    "conference room",
    "video conference",
    "control plane",
    "data plane",
    "food for thought",
    "in agreement",
    "smart contract",
    "api contract",
    "in flight",
    "in-flight",
)

CURRENCIES = "dollar dollars euro euros pounds usd eur gbp krw bucks"

# Rules name a kind ("meals") where people name the thing ("dinner"). A phrase has hyphens for spaces.
TOPICS = {
    "meals": "meal dinner lunch breakfast brunch restaurant catering caterer food dining snack pizza sandwich per-diem",
    "alcohol": "alcohol alcoholic wine beer liquor cocktail champagne happy-hour",
    "lodging": "lodging hotel motel airbnb hostel night-stay overnight-stay",
    "flights": "flight airfare airline fly plane air-travel business-class economy-class",
    "ground transport": "taxi cab uber lyft rideshare rental-car car-rental rent-car mileage train-ticket rail",
    "travel": "travel traveler trip itinerary",
    "expenses": "expense reimburse reimbursement receipt",
    "purchases": "purchase buy bought procure procurement place-order",
    "suppliers": "vendor supplier contractor freelancer subcontractor consultant",
    "contracts": "contract agreement nda msa statement-work",
    "software": "software saas subscription license licence",
    "equipment": "equipment laptop hardware headset keyboard printer",
    "gifts": "gift giveaway hamper gratuity bribe",
    "discounts": "discount rebate price-cut percent-off",
    "leave": "vacation pto time-off day-off week-off annual-leave sick-leave parental-leave paid-leave",
    "overtime": "overtime extra-hours comp-time work-weekend weekend-work weekend-shift night-shift",
    "remote work": "telework remote-work work-remotely work-home wfh",
    "hiring": "hire recruit recruiter job-offer offer-letter job-posting headcount",
    "training": "conference seminar tuition training-course",
    "publicity": "press-release journalist social-media blog tweet linkedin",
    "personal data": "personal-data personal-information customer-data customer-list customer-record pii privacy gdpr",
    "credentials": "password credential passphrase api-key two-factor mfa 2fa",
}

ABBREVIATIONS = "e.g. i.e. u.s. u.s.c. vs. no. mr. mrs. ms. dr. st. sec. art. approx. inc. ltd."

QUESTION_WORDS = "what whats when where which who whom whose why how"
AUXILIARIES = "am is are was were do does did can could may might must shall should will would"
# A question with no question mark, or one that is put as a request.
REQUEST = (
    r"^(?:please )?(?:tell me\b|help(?: me)?(?: please)?\W*$|i (?:wonder|was wondering|(?:want|need) to know)\b)"
    r"|(?:,|\bso|\bbut) (?:(?:how|what|who|where|when) )(?:do|can|should) (?:i|we)\b"
    r"|, (?:can|should|do|am) i\b"
)
# A sentence that opens with one of these tells of a situation. An action's title opens with a verb.
SUBJECTS = (
    "i im my we our you your he she his her they their it its there this that the a an some someone if as hi hello"
)

# A question with one of these wants a figure, which a rule on its subject may well not give.
QUANTITY = (
    r"\bhow (?:much|many|long|often|big|soon|far|old)\b|\b(?:limit|rate|maximum|minimum)\b"
    r"|\bwhat(?:.s| is| are)? (?:the )?(?:max\b|min\b|most|longest|percent|size)"
)
NUMBERS = "one two three four five six seven eight nine ten twelve twenty thirty hundred half twice"

# They frame a question, and its answer need not repeat them.
ASKING_WORDS = """
    allowed permitted possible supposed required entitled eligible okay need limit maximum minimum max cap amount
    guideline handbook process procedure step often quickly far big kind type exactly usually normally typically
    anybody somebody anything anywhere else ever few several couple lot bit guy stuff best difference explain
    isn aren doesn didn won wouldn shouldn haven hasn cannot since because during while instead against
    head due onto upon via toward across went gone came took taken gave given told said made bought paid left ran sent
    found kept offer cover count apply receive exist include involve consider contact reach stay spend cost
"""

# What rules call a thing, and then what people call it. The rules' words also stand for each other.
GLOSSARY = {
    "annual leave, vacation, paid time off, pto": "holidays, vacation days, vacation time, vacation hours",
    "leave, absence": "time off, day off, days off, week off, weeks off, be away, stay home, off work, "
    "out of the office",
    "sick leave": "sick day, sick time, call in sick, off sick, under the weather",
    "parental leave": "maternity leave, paternity leave, baby leave, maternity, paternity",
    "birth, childbirth": "having a baby, have a baby, had a baby, baby, newborn, pregnant, pregnancy, expecting, "
    "give birth, giving birth, new parent, new dad, new mom",
    "child": "kid, son, daughter, toddler",
    "family member, relative, parent": "mother, father, mom, mum, dad, grandmother, grandfather, grandma, grandpa, "
    "grandparent, brother, sister, sibling, aunt, uncle",
    "spouse": "wife, husband",
    "marriage": "married, wedding, marry",
    "bereavement, funeral, death": "died, dies, passed away",
    "medical, illness, health condition": "ill, sick, unwell, doctor, dentist, surgery, hospital, flu, fever, "
    "checkup, check-up, migraine",
    "care": "look after",
    "disability": "disabled, wheelchair, handicap, impairment",
    "court, jury": "juror, summons, subpoena",
    "military": "army, navy, reservist, national guard, deployed",
    "resign, resignation, leaving, separation, offboarding": "quit, quitting, hand in my notice, last day, "
    "two weeks notice, leave the company, leave my job",
    "termination, dismissal": "fired, sacked, laid off, let go",
    "supervisor, manager": "boss, team lead",
    "employee, colleague": "coworker, co-worker, teammate, workmate, worker",
    "new hire, new employee": "newcomer, new starter, just started, just joined",
    "salary, pay, wage, income": "paycheck, earnings",
    "overtime, comp time": "extra hours, work late, working late, stay late, long hours, after hours, on the weekend, "
    "over the weekend, more than 40 hours",
    "telework, remote work": "work from home, working from home, wfh, work remotely",
    "schedule": "working hours, shift",
    "relocate, move": "moving house, new address",
    "reimbursed, reimbursement": "money back, paid back, pay me back, claim back, refund, out of pocket, pay back, "
    "my own money, my own pocket, foot the bill",
    "travel": "business trip, work trip, trip",
    "lodging, hotel, accommodation": "motel, room, hotel room, place to stay",
    "meal, per diem": "food, dinner, lunch, breakfast, eat, restaurant",
    "flight, airfare, air travel": "plane ticket, plane, fly, flying",
    "taxi, rideshare": "cab, uber, lyft",
    "transit, public transportation": "subway, bus, metro, commute, commuting, tram",
    "rental car": "rent a car, hire a car, hire car",
    "mileage, privately owned vehicle, personal vehicle": "own car, my car, drive, driving",
    "baggage, luggage": "bag, suitcase",
    "alcohol": "beer, wine, drinks, booze",
    "purchase, procure": "buy, bought, buying",
    "office supplies": "pen, notebook, stationery, sticky notes, marker",
    "laptop, computer": "macbook, mac, pc",
    "equipment": "gear, monitor, keyboard, mouse, headset, charger",
    "phone": "cellphone, cell phone, iphone, smartphone, mobile",
    "software, application": "app",
    "badge": "id card, key card, access card",
    "security incident, compromised": "hacked, virus, malware, breach, leaked",
    "phishing": "scam, suspicious email, fake email",
    "lost, stolen": "lose, misplaced, stole, theft",
    "damaged": "broke, broken, cracked, spilled",
    "confidential, sensitive": "secret",
    "direct message": "dm",
    "social media": "tweet, twitter, facebook, instagram, linkedin",
    "media, press": "reporter, journalist, newspaper",
    "training, course": "class, workshop",
    "harassment": "bully, bullied, bullying, harassed, picking on, picked on, inappropriate comments, creepy",
    "gift": "freebie, a present, swag, free ticket, gift card",
    "approval, approve, authorization": "permission, sign-off, sign off",
    "notify, inform, report": "tell",
    "enroll, register": "sign up",
    "limit, maximum, exceed, cap": "max, ceiling, allowance",
    "attendee, participant": "guest",
    "vegetarian": "veggie, vegan",
    "accessible, access": "wheelchair accessible",
    "photo": "picture",
    "cancel": "call off",
    "donate": "give away",
    "advance": "borrow",
    "exhausted": "run out, ran out, used up",
    "accrue, earn": "build up, accumulate",
    "carry over": "roll over, rollover",
    "return": "come back, give back, send back, hand back",
    "retirement": "pension, 401k",
    "health insurance": "health plan, medical plan, health coverage",
    "verification": "proof, prove",
    "timesheet": "time card, timecard, log my hours, log hours",
    "performance review, appraisal, evaluation": "annual review",
    "leave without pay, unpaid leave": "time off without pay, unpaid time off, sabbatical, career break",
    "holiday": "public holiday, bank holiday, christmas, thanksgiving",
    "adoption, foster care": "adopt, adopting",
    "lactation, nursing": "breastfeeding, breastfeed, pumping, breast milk",
    "child care, dependent care": "daycare, day care, nanny, babysitter",
    "counseling, mental health, employee assistance": "therapist, therapy, burned out, burnt out, burnout, depressed, "
    "anxiety, stressed",
    "injury": "hurt, injured",
    "reasonable accommodation": "special equipment, ergonomic, bad back",
    "religious": "church, mosque, synagogue, prayer, faith, ramadan",
    "voting, election": "vote, polls, ballot",
    "political, partisan": "campaign, campaigning, politics",
    "weather, closure": "snowstorm, snow, blizzard, storm, hurricane",
    "furlough, shutdown, lapse": "funding runs out",
    "outside employment, outside activity": "side job, second job, side gig, side hustle, side business, "
    "moonlighting, moonlight, freelance, freelancing, on the side",
    "promotion, promoted": "move up, moving up, next level",
    "pay increase, step increase, salary increase": "pay raise, pay rise, a raise, pay bump",
    "award, bonus": "reward",
    "payroll, pay period": "payday, get paid",
    "earnings statement, pay statement": "pay stub, paystub, payslip",
    "direct deposit": "bank account, bank details",
    "detail, rotation, reassignment, transfer": "switch teams, change teams, another team, different team, secondment",
    "term, appointment": "contract ends, contract runs out",
    "probation, probationary period": "trial period",
    "onboarding, orientation": "first day, first week",
    "candidate, applicant": "job seeker, interviewee",
    "referral, refer": "recommend a friend",
    "position, vacancy": "job opening, open role",
    "human resources, people operations": "hr",
    "alternative work schedule, compressed schedule, flexible schedule": "four-day week, longer days, flextime, "
    "flexitime",
    "part-time": "fewer hours, cut my hours, reduce my hours",
    "duty station, work location": "where i live, home base",
    "international, foreign, overseas, abroad": "another country, out of the country, outside the country",
    "voucher, expense report": "expense claim",
    "travel card, charge card, purchase card": "company card, corporate card, work card, credit card, "
    "company credit card",
    "personal travel": "extend my trip, stay longer, extra days, sightseeing",
    "premium class, business class, first class": "better seat, legroom",
    "frequent flyer, rewards": "air miles, airline miles, hotel points, loyalty points",
    "rail, train": "amtrak",
    "fuel": "gas, petrol, gasoline",
    "gratuity": "tipping",
    "bicycle": "bike, cycling",
    "visitor": "guest",
    "conference room, meeting room": "room booking",
    "reserve, reservation": "book, booking",
    "password, credentials": "login, passcode",
    "two-factor, multi-factor, authentication": "2fa, mfa, verification code, security code",
    "network, internet": "wifi, wi-fi",
    "personal device": "own phone, own laptop, own computer, home computer",
    "help desk, service desk": "tech support, it support",
    "delete, dispose, destroy": "get rid of, throw away, throw out, shred, erase, wipe",
    "retain, retention": "hold on to, hang on to",
    "personal information, personally identifiable information, pii, personal data": "social security number, "
    "home address, private details",
    "disclose, disclosure": "reveal",
    "security clearance, background investigation": "background check, vetting",
    "public speaking, presentation, speaking": "give a talk, giving a talk, speech, keynote, panel",
    "publish, publication": "put online",
    "vendor, supplier, contractor": "outside company, outside firm",
    "client, partner, customer": "the people we work for",
    "investment, financial interest": "stock",
    "discrimination": "treated unfairly, treated differently, racist, sexist",
    "complaint, grievance": "complain, speak up",
    "retaliation, reprisal": "get back at, payback",
    "discipline, disciplinary, penalty": "in trouble, punished, written up",
    "prohibited": "banned, forbidden, off limits",
    "tuition, education": "college, university, degree, grad school",
    "student loan": "college debt, student debt",
    "dental": "teeth, braces",
    "vision": "glasses, contact lenses, eye exam",
    "fitness": "gym, workout",
    "attire, dress code": "wear, clothes",
    "deadline": "cutoff, cut-off",
    "correct, amend": "fix a mistake, messed up",
}

# A sentence that opens so qualifies the one before it, and neither is quoted without the other.
LEANING_OPENINGS = (
    "However",
    "But ",
    "Otherwise",
    "Unless",
    "Except",
    "If not",
    "If so",
    "This ",
    "These ",
    "It ",
    "They ",
)
