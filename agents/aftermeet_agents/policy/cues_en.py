"""English phrases that mark a rule in a clause, or say how talk is meant. Each is a small regular expression."""

_ROLE = (
    "manager|supervisor|director|lead|head|officer|president|vp|svp|pi|ceo|cfo|cto|coo|cio|ciso|cmo|controller|treasurer|"
    "finance|legal|procurement|hr|(?-i:IT)|security|compliance|board|committee|counsel|chair|principal|dean|owner|"
    "partner(?= sign| approv|'s)|investigator|coordinator|superintendent|provost|editor|pastor|bursar|md|gm|council|"
    "holder|boss|founder|communications|comms|marketing|people ops|executive|secretary|administrator|trustees|"
    "landlord|headteacher|commodore|attorney|clerk|mayor|chief|captain|foreman|producer|consultant in charge|"
    "members(?=\\.)|vestry|registrar|pharmacist|warden|rector|convenor"
)
_INQUIRE = (
    "check|ask|find|look|research|compare|review|read|cancel|draft|remind|investigate|negotiate|return|dispute|"
    "decline|see|think|shop around|wait|hold"
)

CUES = {
    # In clauses.
    "any_rule": r"exempt, anything, notice, refer\w*, escalat\w+, agree\w*, endors\w+, check, avoid, refrain, only, "
    r"disallow\w*, unacceptable, hundred, thousand, against, no\w*, never, cannot, \w+n't, \w*approv\w+, sign\w*, "
    r"authori\w+, consent, permission, review\w*, clear\w+, prohib\w+, forbid\w+, banned, barred, limits, ineligible, "
    r"advance, ahead, before\w*, prior, economy, coach, except\w*, unless, hours, dollars, euros, pounds, percent, "
    r"ok\w*, light, warning, early, fortnight, lead, allow, offence, offense, tolerance, off, out, due, stay, keep, "
    "quid, bucks, grand, at once, immediately, same day, any time",
    "role": rf"(?:(?:line|direct|department|team|finance|sales|managing|executive|vice|general|budget|senior|regional|"
    rf"operations|engineering|marketing|security|legal|hr|it|office|project|program|chief \w+|data protection|"
    rf"country|area|site|plant|store|branch|practice|property|facilities|account|product|division|unit|lab|deputy|"
    rf"assistant|creative|clinical|medical|technical|commercial|purchasing|privacy|activities|claims|"
    rf"fleet|district|principal) )?"
    rf"(?:{_ROLE})s?(?: of (?:the )?\w+| team| department)?",
    "consent": "(?:referred|escalated|submitted) to the, go(?:es)? (?:to|before|through) the, "
    r"(?:second|two) signator\w+, co-?sign\w*, agreed (?:by|with), agreement (?:of|from), endors\w+, ratif\w+, "
    r"vote(?!-), blessing, say-so, (?<=s\s)(?:ok|okay|agreement), run (?:\w+ )?(?:by|past), check with, sanction\w*, "
    r"(?:pre-?)?approv\w+, sign(?:s|ed)?[- ]?offs?, sign it off, authori[sz]\w+, consent, permission, reviewed by, "
    r"(?:legal|security|compliance) review, cleared (?:by|with), clearance, countersign\w*, signed by, signature, "
    "okayed, ok from, go-ahead, green light, votes, resolution (?:of|from|by), "
    r"(?:goes|go|put|taken|brought) to (?:the |a |your )?(?:\w+ )?(?:board|committee|council|trustees|cfo|ceo|cto), "
    "(?:must|has to|have to|needs? to|shall|should) (?:first )?(?:agree|okay|ok|review|decide|sign|clear), a yes, "
    "(?:has|have) (?:signed it|agreed), (?:written|prior) authority, "
    r"(?<=s\s)(?:say|call|decision|nod|assent|concurrence), assent, reserved (?:to|for) the, to decide, decided by",
    "no_consent": r"no … (?:approval|sign-?off|authori[sz]ation), (?:not|n't) (?:need|require)\w*, none, "
    r"self-approv\w+, not required, own discretion, automatically approved, auto-approved, pre-approved up to",
    "authority": "(?:may|can|authori[sz]ed to) (?:approve|authori[sz]e|sign|offer|grant), approves, authority",
    "need": "needs?, requires?, required, must, shall, ha(?:ve|s) to, subject to, only, get, obtain, seek, ask, "
    "needed, should, go(?:es)? to, mandatory",
    "without": "without, unless, except with, until",
    "unless": "unless, except, other than, excluding, apart from, until, without, provided that",
    "over": r"over, above, exceed\w*, more than, greater than, in excess of, beyond, higher than, larger than, >, "
    "dearer than, north of, deeper than, bigger than, costlier than, longer than, past, upwards? of, reach(?:es)?, "
    "tops, topping",
    "from": "at least, from, between, at or above, ≥, >=",
    "or_more": r"or more, or above, or over, or higher, or greater, and above, and over, and up(?! to), \+, upwards?",
    "range": "to, and, -, –, —, through, (?:but|and) (?:under|below|less than|not more than|no more than|up to), up to",
    "cap": "restricted to, confined to, held to, upper bound, tops, not to exceed, "
    r"(?:no|nothing) (?:\w+ )?(?:dearer|costlier|more expensive) than, cap, caps, capped, limit\w*, max, maximum, "
    "ceiling, up to, at most, no (?:more|higher|greater) than, "
    r"(?:not|never|cannot|n't|no) … (?:exceed\w*|more than|go (?:over|above|beyond)|be (?:over|above)), tops? out, "
    "the most, as much as, nothing (?:over|above), highest, top (?:price|rate|end), no (?:dearer|bigger), "
    "at the (?:very )?most, stops? at, the first, to the extent of, (?:not|n't|never) go past, at or (?:below|under), "
    "no longer than",
    "under": "under, below, less than, within, or less, or under, or below, or lower, <, ≤, keep … to",
    "below": "under, below, less than",
    "binding": "must, should, shall, keep, kept, stay, only, ha(?:ve|s) to, needs? to",
    "allowance": "allowances?, budgets?, stipends?, per diem, may (?:spend|claim|expense), "
    "can (?:spend|claim|expense), entitled to, reimbursed at, standard rate, gets?, has, have, receives?, covers?, "
    "reimburses?, pays? for, may (?:use|have), can (?:use|have), contributes?",
    "paperwork": "receipts?, quotes, quotations?, bids?, tenders?, itemi[sz]ed, reported, recorded, logged, declared, "
    "capitali[sz]ed, documentation",
    "no_rule": r"fines?, penalt\w+, insur\w+, for example, for instance, e\.g\., example, revenue, last year, was, "
    "were, previously, used to, no longer",
    "beyond_it": r"(?:above|over|beyond|exceed\w*|more than) (?:that|this|these|those|it), "
    r"(?:above|over|beyond|exceed\w*|more than) the (?:\w+ )?(?:cap|limit|amount|rate|allowance|figure|ceiling)s?, "
    r"anything (?:above|over|more|higher|beyond), (?:higher|larger|greater) \w+, more expensive, spend(?:ing)? more, "
    "go(?:ing)? (?:over|higher)",
    "exception": "exceptions?",
    "whole": "total, in all, overall, combined, altogether, all in, all-in, per (?:event|order|trip|purchase|occasion)",
    "forbid": "refrain from, avoid, "
    r"it is (?:strictly )?(?:against (?:\w+ )?policy|forbidden|prohibited|not (?:allowed|permitted)) to, "
    "(?:must|may|shall|should|will|can|do|does) (?:not|never), cannot, can't, mustn't, shouldn't, don't, won't, "
    "never, (?:is|are) (?:not|never) (?:allowed|permitted|authori[sz]ed) to, (?:is|are) not to, "
    r"(?:is|are) (?:strictly )?(?:prohibited|forbidden|barred|banned) (?:from|to), under no circumstances \w+, "
    r"it is an offen[cs]e to, (?:have |has )?zero tolerance (?:for|of), at no time \w+, "
    "(?:the )?(?:policy|company|we) (?:forbids?|prohibits?|bans?), there (?:is to|shall|must|will) be no",
    "forbidden": r"(?:is |are )(?:disallowed|barred|unacceptable|outlawed|against (?:\w+ )?policy), "
    "(?:is |are )?(?:strictly |also |expressly )?(?:prohibited|forbidden|banned|off[- ]limits|ineligible), "
    r"(?:is |are )?(?:not|never) (?:an? )?(?:allowed|permitted|reimburs\w+|covered|eligible|acceptable|allowable), "
    r"(?:isn't|aren't) (?:allowed|permitted|reimburs\w+|covered), (?:is |are )?non-?reimbursable, prohibits, "
    "(?:is|are) (?:a no(?:-no)?|not (?:ok|okay|on|tolerated|an option|done)|out of bounds|off the table|excluded), "
    r"ha(?:s|ve) no place, (?:is|are) never(?= \w+(?:ed|en)\b)",
    "no_ban": r"need, have to, apply, require\w*, forget, hesitate, worry, count, affect, guarantee, know, mean, "
    "include, have, want, see, find, expect, assume, wait, miss, feel, be afraid, be able, be required, exceed",
    "actor": "employees?, staff, you, we, personnel, members?, managers?, teams?, anyone, workers?, contractors?, "
    "users?, travell?ers?, company, please, volunteers?, reps?, people, one, nobody, engineers?, organi[sz]ation, "
    "firm, coaches, policy, club, school, charity, council, society, office",
    "pointer": "this, these, those, it, them, they, that, such, following, so, there, here",
    "narrative": "who, we, i, you, you'll, if, which, will, would, please, note, click, select, however, as long as, "
    "typically, in some cases, how, is, are",
    "usually": "will(?! not| be (?:notified|given|told|sent|informed|posted|published)| (?:give|notify|receive)), "
    "usually, typically, approximately, in most cases, you may receive, if you",
    "at_least": "at least, no later than, minimum, no less than, notice, not (?:less|fewer|later) than, no fewer than",
    "cabin": r"class, fly\w*, air\w*, travel\w*, cabin",
    "condition": "if, when, whenever, because, since, although, while, once, where",
    "aside": "because, since, even (?:if|when|for|with), regardless, whatever, so that, under any circumstances, "
    "as this, no matter, and (?:will|must|may|should|is|are), including, such as, instead",
    "before": "before, prior to, in order to, for, to",
    "ahead": r"in advance, ahead, before(?:hand)?, prior, (?:advance |written |prior )*notice, lead time, out(?=\.), "
    "(?:advance |written |prior )*warning, early, earlier, lead",
    "not_ahead": "within, up to, no more than, no earlier than, not more than, at most",
    "short_of": "less than, fewer than, under",
    "predicate": "due, goes out, notified, told, informed, tell, notify, minimum, period, put, must, may, shall, "
    "should, can, cannot, will, is, are, be, needs?, requires?, required, ha(?:ve|s), (?<!-)costs?, costing, spend, "
    "always, claim, expensed?(?= up), gets?, receives?, keep, kept, stay, worth, valued, totall?ing, not, never, do, "
    "don't, reimburses?d?, covers?, covered, pays, allowed, set, booked, submitted, requested, made, given, sent, "
    "filed, scheduled, announced, placed, reserved, give, submit, send, book, no later than",
    # In talk.
    "past": r"last (?:year|time|month|quarter|week|spring|summer|fall|autumn|winter), ago, previous\w*, used to, "
    "(?<!if[ ])we (?:spent|paid), i (?:spent|paid), back in, originally, in the past, already (?:spent|paid), so far, "
    "last one (?:was|cost), we (?:refunded|gave|bought|donated)",
    "limit": "cap, capped, limit, policy, maximum, max(?! [a-z]{3}), allowance, allowed, threshold, guidelines?, "
    "rules?, ceiling, handbook, anything (?:over|above|under), left in, remaining, "
    r"(?:stay|keep \w+) (?:under|below), that's over",
    "income": "revenue, raised(?! (?:[a-z]+ ){1,3}to), earned, profit, sales (?:were|are|of), "
    "sav(?:e|es|ed|ing|ings)(?! time), deal (?:is )?worth, pay(?:s|ing)? us, paid us, "
    "(?:invoice|bill|charge) (?:the )?(?:client|customer|them), grant of, arr, pipeline, we charge, "
    "we (?:sell|sold), collect, forecast, suing, sued, turnover, valuation, "
    "(?:pound|dollar|euro|million|k) (?:deal|account|client), "
    "(?:client|customer|they)s? (?:wants? to|will|would) pay, (?:is|are|was|were) (?:up|down)(?! to), rose, grew, "
    r"fell, insured, worth \S+ to us, (?:client|customer)'s (?:contract|order|budget), "
    r"we (?:took|made|collected|received)(?= \W?\d| about| over| nearly), (?:closed|landed|we won) (?:a|the|that), "
    "lost, losing, loss(?:es)?, (?:sponsors?|donors?|investors?) (?:have |has )?(?:put|gave|given|pledged), "
    r"(?:giving|gave|gives|offered|offering) us \S+ \S*%, brought in, sponsor(?:s|ing) us, donat\w+ … to us, "
    "wants? to buy our, (?:customer|client) (?:has )?(?:placed|ordered), told off, owes? us an?",
    "difference": r"more than, less than, cheaper, off, over(?! (?:two|three|the|\d)), under, less",
    "refused": "too (?:much|expensive|pricey|steep|high|dear), no way, can't afford, forget (?:it|that), "
    "(?:not|n't) (?:doing|going (?:with|for)|paying), let's not, rule that out, out of the question, "
    "skip (?:it|that), wait (?:until|till|for) next, hold off, not this (?:year|quarter|time), dream on, "
    "park (?:it|that), shelve, postpone, put (?:it|that) off, we'll pass, too rich, not worth, "
    "(?:not|n't) (?:be )?(?:buy|order|book|renew|sign)(?:ing)? (?:it|that|them|this), "
    r"turn\w* (?:it|that|them|her|him) down, declin\w+, reject\w*, send\w* (?:it|that|them) back, "
    "return(?:ing)? (?:it|them), give (?:it|them) back, free trial, free (?:tier|plan|version), "
    "(?:is|was|been) cancelled",
    "negation": r"not, no, never, \w+n't, cannot, without, instead of, rather than, skip\w*, avoid\w*, drop\w*, "
    "nobody, minus, remove, scrap, forget, leave out, (?:down|up) from",
    "negation_after": "(?:is|are)(?: not|n't) (?:allowed|permitted|covered), (?:is|are) (?:out|off|banned|prohibited)",
    "commitment": "i'll, we'll, i will, we will, let's, i'm going to, we're going (?:to|with), decided, go with",
    "promise": "(?:i|we)(?:'ll| will|'m going to| am going to|'re going to)(?: just| also| then| go ahead and)?",
    "hedge": "if, maybe, might, probably, unless, not, never, said, says, kidding, joking, would",
    "withdrawn": "don't(?! forget| worry| mind), do not, can't, cannot, never mind, scratch that, hold off, "
    r"forget (?:it|that), no need, not allowed, kidding, let's not, won't, wait, no[,.!], cancel\w*, against",
    "present": "now, this (?:time|year), these days, gone up, went up, today",
    "beyond_limit": "(?:over|above|within|under|inside|below) (?:the|our) (?:cap|limit|policy|allowance)",
    "cap_word": "(?:cap|limit|allowance|policy)(?: of| is)?",
    "supposing": "if it (?:were|was), would have, would've, what if(?! we), suppose, in case, "
    "if (?:it|that|they) (?:goes|go), if we (?:went|had|were|did|took|got|hired|bought)",
    "price": "costs?, costing, comes? (?:to|out at|in at|out to), came (?:to|in at|back at), quoted?(?: us| me| is)?, "
    "price is, total is, charges?, runs?, priced at, works out (?:to|at), call it, sets? us back, going for, asking, "
    "(?:cheapest|price|fee|rate|quote|bill|damage)(?: is|'s)",
    "correction": "actually, sorry, correction, make (?:that|it), i mean, instead, turns out, down to, up to, now, "
    "scratch that, wait, updated?, revised, in that case, then, (?:with|after) … discount, "
    r"(?:raised|put|bumped) (?:it|that|them|the \w+) (?:up )?to, gone up, went up, misread",
    "filler": "fixed, flat, exactly, still, now, a total of, about, around, roughly, like, only, just, approximately, "
    "maybe, nearly, almost",
    "same_thing": "it, that, they, this, those, one, ones, option, package, quote, quoted, place, price, total, rate, "
    "plan, vendor, supplier, estimate, rooms?, tickets?, seats?, fee, bill, everything, he, she, model, tier",
    "them": "(?:send|give|email|forward|with|to) (?:them|him|her)",
    "cheaper": "cheaper, cheapest, less expensive, lower, basic, smaller",
    "dearer": "pricier, more expensive, premium, nicer, bigger, deluxe",
    "first": "first (?:one|option|place), former",
    "new_topic": "next (?:item|topic|up|thing), moving on, separately, on another note, unrelated, other business, "
    "different (?:topic|subject), last (?:item|thing), one more thing, by the way, ^next[,:]",
    "spend": "secure, take(?= it| the| that| them), arrange, organi[sz]e, charge, transfer, "
    r"bring (?:\w+ )?(?:in|on), award, lease, charter, finali[sz]e, commit, top up, reimburse, claim, fund, budget, "
    r"increase, bump, set up, go for, grab, proceed, go ahead, book\w*, reserv\w+, hir(?:e|ing), rent\w*, renew\w*, "
    r"sign, get, pick up, register, enrol\w*, subscribe, go(?:ing)? (?:with|ahead|for), lock, confirm, commission, "
    r"engage, upgrade, replace, wire, expense, accept, place, expensing, pay\w*, cover\w*, taking, put down",
    "inquiry": "check, ask, find out, look (?:into|for|at|up), research, compare, review, read, get … quotes?, "
    "cancel, draft, update, remind, investigate, find, negotiate, return, dispute, decline, summari[sz]e, report, "
    "write up, document, audit, explain, tell, warn, delete, remove, reconcile, analy[sz]e, file, see, take off",
    "consented": r"(?:said|says|told \w+) (?:to )?(?:go ahead|go for it|it's fine|ok|okay|fine), "
    r"(?<=\w\s)agreed(?! (?:then|on|that)), (?:is|was|'s) (?:fine|happy|ok|okay) with, thumbs[- ]up, "
    "(?:the|her|his) (?:nod|blessing|signature), countersigned, (?:has|already|'s) signed, "
    "voted (?:for|to|it|yes|that|this|in favou?r), consented, endorsed, ratified, "
    "passed (?:it|that|the (?:motion|request|spend|purchase|quote)), approved, signed (?:it |that |this )?off, "
    "okayed, ok'd, authori[sz]ed, cleared, green-?lit, i approve, "
    "(?:got|have|has|gave|given|received|with) … (?:approval|sign-?off|go-ahead|green light|permission|consent|ok), "
    "(?:approval|sign-?off) (?:came|is in|is done), said yes, already reviewed, (?:nodded|waved|voted) … through, "
    "(?:put|has|have) … in writing, initial+ed, blessed, (?:is|'s|are) on board, "
    "signed (?:the|a|their) (?:form|consent|release|waiver), "
    "(?:all|everyone|everybody) (?:has |have )?(?:agreed|signed), "
    "(?:sent|emailed|texted|wrote) (?:me |us )?(?:her|his|their) (?:ok|okay|approval|agreement|yes), "
    "voted(?! (?:against|no|it down|down)), "
    "signed (?:it|that|this|the (?:request|order|po|purchase order|requisition|quote|paperwork)), "
    "(?:consent|permission|release) (?:form )?(?:came in|arrived|is (?:in|on file))",
    "not_yet": r"not, \w+n't, needs?, must, yet, will, \w+'ll, once, if, until, ha(?:ve|s) to, get, pending, waiting, "
    "without, no, nobody, should, before, last (?:year|time)",
    "own_money": r"(?:my|our|their) own (?:pocket|money|expense|dime), out of pocket, pay\w* … (?:myself|themselves), "
    "my treat, my own (?:miles|points), buys? their own, pay … ourselves, "
    "(?:organi[sz]er|host|sponsor|client)s?(?: are| is| will)? (?:pay|cover)(?:s|ing)?(?! us), "
    r"pay\w* … (?:her|him)self, "
    "(?:warranty|insurance|insurer|landlord|airline|vendor|supplier)(?: is| will)? (?:pay|cover)(?:s|ing)?(?! us), "
    r"under warranty, free of charge, at no cost, (?:pay|cover)\w* (?:their|our) own, go(?:ing)? dutch, "
    "not (?:on the|using) company(?: money)?, whip-?round, from the kitty, "
    r"(?:not|n't) (?:be )?(?:expens|claim)\w* (?:it|this|that|any)",
    "deadline": "by, before, until, no later than",
    "occasion": "for, starting, from, leaving, departing, flying, fly, starts?, is(?: on)?, off, out",
    "arranging": "book, submit, request, file, send, reserve, order, apply, put in, buy, notify, tell, give, cancel",
    "budget": "budget",
    "priced": "they're, be, a, of, at, is, it's, that's, for, are, to, wants, showing, want, need, asking, says, "
    "said, pay, offer",
    "anyway": "anyway, regardless, even so, still, nothing else, no choice, worth it, but",
    "alternative": "cheaper, another, somewhere else, something else, different, instead",
    "asking": r"ask\w*, get, request\w*, seek, obtain, submit, send, email, chase, run, check, write, take, "
    "follow up, secure",
    "modal": "must, shall, should, needs?, requires?, ha(?:ve|s) to, is, are, may, can, will",
    "about_rules": "rules?, polic(?:y|ies), guidelines?, ban, banned, allowed",
    "former": "was, were, but, listed, normally, usually, list price, first, asked, wanted, started, opened, list, "
    "before, initially, demanded",
    "alone": "myself, just me, my (?:lunch|dinner|meal|breakfast)",
    "addition": r"plus(?! tax), on top, another(?= \W?\d| \w+ (?:hundred|thousand|dollars|euros|pounds)), additional, "
    r"adds?, an extra, (?<=\d\s)more(?! than), extra",
    "rate": "at, is, it's, that's, charges?, wants, costs?, quoted?, rate, runs?, asking, for",
    "carrying_out": r"it, them, that, him, her, offer\w*, contract, letter, paperwork, deal, invoice, po, yes, "
    r"start\w*, process, issue, approve, arrange",
    "request": r"(?:can|could|would|will) you, please, \w+ will, \w+'ll, needs? to",
    "after_price": "total, all, in, for, plus, instead, after, with, now, then, not, so, and, but, round trip, "
    "return, including, delivered, installed, flat, even, altogether, before, this, if, which, though, apiece, "
    "up front, fixed, exactly, one way",
    "tally": "attendance, headcount, capacity, count, turnout, how many, sign-?ups, visitors, followers, views, "
    "downloads, population",
    "heeding": "instead, rather than, can't, cannot, mustn't, shouldn't, won't, prohibited, banned, forbidden, "
    r"off[- ]limits, declin\w+, refus\w+, turn\w* (?:\w+ )?down, remind\w*, approved, anonymi[sz]\w+, redact\w+, "
    r"masked, no[,.], only, without, remov\w+, but no, going back, (?:send|sent|give|hand|courier)\w* (?:\w+ )?back, "
    r"return\w*, kidding, joking, take … (?:off|to the), own (?:account|login|badge|key)",
    "fee": r"fees?, commissions?, mark-?ups?, overheads?, raises?, increases?, interest, surcharges?, royalt\w+",
    "not_borne": r"own (?:expense|cost|pocket), out of pocket, personal(?:ly)? (?:expense|cost|responsib\w+), "
    r"rejected, declined, refused, returned, unacceptable, out of policy, (?:breach|violat)\w*, disallowed, on you, "
    "off the table, yourself, your own, too much, out of bounds, a no",
    "going_ahead": "let's, will do, go ahead, go for it, on it, consider it done, do it, please, i shall, let me, "
    r"(?:i'm|we're|i am|we are) (?!not|still|look|wait|think|hop|work|try|run|gett)\w+ing, "
    r"^(?:\w+,\s)?(?:order|book|buy|pay|send|sign|add|reserv|putt|plac|post|confirm)ing, "
    r"^(?:(?:ok|okay|fine|then|good|great|just|so),?\s)*(?:order|book|buy|pay|send|sign|reserve|put|get|take|confirm), "
    "i can(?!'), i'd better, gonna, consider it, leave it (?:with|to) me, goes out, going on the, we go with, "
    r"settled, decided, sold[.!], (?!it|that|they|this|there)\w+ will (?:book|order|buy|pay|sign|send|reserve|get), "
    "(?:buy|book|order|send|sign) (?:it|them)[.!]$",
    "objection": "not so fast, hang on, hold on, absolutely not, you can't, we can't, "
    "(?:needs?|get) … (?:approval|sign-?off) first",
    "deferred": r"separate\w*, another (?:day|time|matter), later, next time, can wait, nothing to do with, "
    "unrelated, (?:is|are) (?:done|sorted|covered), different (?:budget|line|pot)",
    "notifying": r"tell, told, notif\w+, notice, announc\w+, inform, warn, e-?mail, write, text, message, post, "
    "publish, circulate, send, let … know, heads-up, form, register, file, submit, apply, request, put … in, book, "
    r"reserve, order, give, call, ring, invit\w+, share, say, break it, speak, talk, hand in, log, enter, flag, "
    r"contact, phone, \w+ (?:them|everyone|everybody), get, buy, purchase",
    "notified": "told, notified, informed, warned, announced, (?:went|gone|been|sent) out, "
    "(?:already|was|were|been|i|we) (?:sent|posted|booked|filed|submitted|published|emailed), "
    r"(?:already|i|we) (?:registered|requested|applied|gave), put (?:\w+ ){0,2}in (?:on|last|back|weeks), "
    r"(?:had|got|given) (?:the |their )?notice, already know\w*, have known, "
    "(?:booked|sent|filed|submitted|done|registered) already, (?:is|are) (?:all )?booked, reminder, "
    "remind (?:them|everyone), (?:was|been|is) approved, as (?:advertised|announced|notified), "
    "(?:got|received) (?:their|the) (?:letters?|emails?|notices?), (?:was|been) signed off, "
    "(?:is|was|been) (?:off|cancelled|called off)(?= ?[.,!])",
    "right_now": "now, right away, straight (?:away|after), after this, at lunch, immediately",
    "defiance": "anyway, just, quietly, (?:nobody|no one) (?:will|needs to|checks), won't (?:know|notice|matter), "
    "this once, for now, quicker, faster, easier, saves? time, can't wait, skip, (?:my|her|his) (?:own|personal), "
    "can't hurt, who's going to",
    "price_asked": "how much, how bad, the damage, what's (?:it|that|the) (?:cost|price|quote|total|rate|fee), "
    "what (?:do|does|did|will|would) … (?:cost|charge|want|quote|come to)",
    "inquiring": rf"(?:\w+'ll|will|to|let's|please|me)(?: just| also| then)? (?:{_INQUIRE})",
    "recently": "yesterday, this morning, today, just now",
    "undone": r"not, \w+n't, never, no, nobody, nothing, none, yet, need\w*, must, should, will, \w+'ll, "
    "last (?:year|time)",
    "pointing_back": "(?:do|take|accept|keep|use|send|put|get|buy|order|give) (?:it|that|them|those|some|one|so), "
    "rest of (?:it|that), give (?:him|her)",
    "owed": "owes?, owed, owing, outstanding",
    "unaware": r"(?:not|\w+n't|never|nobody|no one) … (?:know\w*|heard|seen|asked|told|loop|aware|discussed|been), "
    r"no idea, (?:does|do|has|have) (?:\w+ ){1,3}(?:know|been told), "
    "(?:nobody|no one)(?:'s| has) (?:seen|heard|been), news to, be surprised, in the dark, not yet, "
    r"(?:\w+n't|not) … (?:yet|mentioned|announced|sent|gone out|filed|applied|submitted|booked|put in), "
    "first (?:heads-up|notice|they), nothing(?:'s| has) (?:gone|been)",
    "nights": r"for (?:the |all )?\w+ nights",
    "writing_up": "slides?, deck, minutes, report, spreadsheet, notes, summary, forecast, faq, wiki, handbook",
    "the_rest": "other, others, else, elsewhere, rest, otherwise",
    "deadline_of": "after, of, before, from, old, prior, in advance, ahead, later, following",
    "consulting": "ask, talk to, speak (?:to|with), consult, see, check, only",
    "assent": "sure, yes, yep, yeah, ok, okay, will do, on it, of course, no problem, i can, i will, done, fine",
    "how_many": "how many, headcount",
    "party": r"including (?:me|us|you|the two), confirmed, rsvp\w*, (?:are|will be) (?:coming|going|attending), "
    "signed up",
    "after_number": "and, each, instead, then, of them, on, for",
    "both": "both, together, the lot, all of it, everything, one order, it all, all of (?:that|them), "
    "all (?:two|three)",
    "sharing": "to a room, sharing, (?:people|of us|kids|students) (?:per|in each|to a)",
    "giving_notice": r"tell, notif\w+, notice, announc\w+, inform, warn, let … know, heads-up, form, register, file, "
    r"submit, apply, request, put … in, book, reserve, leaflet, publish, post, text, invit\w+, circulate, write, "
    "letter, hand",
    "buying": r"buy\w*, order\w*, purchas\w+",
    "money_off": "off",
    "story": "(?-i:I)(?:'m|'ll|'ve| was| have| had| think)",
    "for_all": r"for (?:all |the )?\w+ (?:people|seats|users|licen[cs]es|of us), for (?:all |the )?\w+ rooms, "
    "(?:rooms|tickets|seats) (?:comes? to|totals?|together)",
    "only_for": "(?:is|are) (?:allowed|permitted|reimbursed) only, (?:is|are) only (?:allowed|permitted|reimbursed), "
    r"may only be \w+, (?:is|are) reserved",
    "affirming": "^yes, ^yep, ^yeah, (?:she|he|they) (?:did|has|have)",
    "needless": r"need\w*, requir\w+, should, have to, without, skip",
    "granting": "go ahead, go for it, do it, fine by me, that's fine, yes from me, (?:buy|order|book) it, approved?, "
    "(?:ok|okay|fine|happy) with (?:it|that), go with, proceed, you can, agreed, sounds good, works for me",
    "awaiting": r"(?:until|once|after|when|if|pending|subject to) … (?:approv\w+|sign\w* (?:it )?off|says? "
    r"yes|agrees|consents?|ok\w*), "
    "(?:as soon as|once|when|after) … (?:okays?|replies|answers|confirms|clears|signs)",
    "after_discount": "(?:with|after|less|minus) … discount",
    "absolute": "even with, no exceptions?, regardless of (?:any )?approval, cannot be (?:waived|overridden)",
    "exempt": r"(?:is|are) (?:exempt|excepted|an exception), (?:needs?|requires?) no (?:\w+ )?(?:notice|approval), "
    r"(?:do|does)(?: not|n't) (?:need|require) (?:\w+ )?(?:notice|approval), "
    "(?:is|are) not (?:subject to|covered by) this",
    "would": "would(?:n't)? (?:be|cost|run)",
    "moved": r"moved?, moving, push\w*, postponed, resched\w+, brought forward, make (?:it|that), instead, slipped, "
    "changed? to, shift(?:ed)? (?:it )?to, delayed",
    "ending": r"back (?:on|by|in), return\w*, ends?, until, through",
    "elsewhere": "theirs, their own, competitors?, (?:other|another) (?:team|department|company|office|branch)s?, "
    r"(?!we|i)\w+ (?:spent|paid)",
    "reduced": r"(?:tak\w+|knock\w*|get) … off, chips? in, chipping in, "
    r"(?:pay|cover)s? the (?:difference|rest|extra), split\w* (?:it|that|the (?:cost|bill)), "
    r"(?:pay|cover)(?:s|ing)? half, \S+(?:%| percent) off",
    "unavailable": "sold out, full, fully booked, gone, out of stock, unavailable, not available, only, left, "
    "discontinued",
    "dissent": "no, nope, nah, not, better not, let's not, never, sorry, (?:i|we|you) can't, that's not",
    "harmless": r"\w+-free, non-\w+, dummy, fake, synthetic, anonymi[sz]ed, aggregated?, de-?identified, redacted, "
    "masked, isopropyl, rubbing alcohol, alcohol (?:wipes|gel|swabs)",
    "in_house": r"internal\w*, in-house, our own",
    "first_hand": "i approve, (?:you have|you've got) my (?:approval|ok|okay|sign-?off|blessing|permission), "
    "i(?:'m| am) (?:saying yes|approving|signing (?:it |that |this )?off), consider it approved, "
    "i (?:authori[sz]e|sign off)",
    "being": "as, i'm, i am",
    "referring": r"(?:take|send|bring|put|run|raise|submit|forward|escalate)\w* … (?:to|past|by|with), ask, "
    "check with, request for, write (?:to|up)",
    "variant": "one, ones, option, version, model, tier, basic, regular, standard",
    "passing_over": r"afterwards?, later, after the fact, retroactive\w*, "
    "(?:when|once) (?:she|he|they)(?:'s|'re| is| are) back, away, out (?:of|until|this|all), "
    "on (?:leave|holiday|vacation), travell?ing, unreachable, anyway, skip, bother, wait, said no, refused, rejected, "
    "turned (?:it |us )?down, against, slow",
    "span_to": "to, and, through, till, until, -, –",
    "not_applying": "(?:does|do) not apply (?:to|in|when|if|for)",
    "late": r"late, midnight, at night, \d\s?[ap]\.?m\.?, in the morning",
    "refundable": "refundable, (?:damage|security) deposit",
    "undoing": r"delet\w+, remov\w+, strike, wipe, purge, revoke, take (?:\w+ ){0,2}(?:down|out), filter\w*, "
    r"exclud\w+, paid back, pay (?:it )?back, repay, report (?:it|that|this), put a stop, stop, scrub, strip\w*, "
    r"shred, take (?:it|them) away, leave … (?:at home|behind), confiscat\w+",
    "guidance": "instructions, guides?, guidance, checklist, reminder, how to, faq, tips, remind",
    "settling": "only, just, instead, but, enough, will do, final, actual, ended up, in the end",
    "per_case": "per (?:claim|transaction|trip|ride|journey|case|occasion), each",
    "spread": r"across, between (?:the |us |all )?\w+, in total, combined, altogether, shared",
    "under_way": "i(?:'m| am) (?:giv|offer|buy|order|book|pay|sign|send)ing",
    "it": r"(?:i'll|we'll|will)(?: just)? \w+ (?:it|them|him|her|those|that)(?! [a-z]+ (?:name|list))",
    "sly": "anyway, regardless, quietly, (?:nobody|no one) (?:will|needs to|checks), this once, skip",
    "today": "today, tonight, this (?:morning|afternoon|evening)",
    "means": r"through the, via, using, in person, over the phone, by (?:post|phone|courier|hand|bank)",
    "preparing": r"(?:get|ask|request|collect|gather|chase|pull|find|compare)\w* … "
    "(?:quotes?|quotations?|estimates?|bids|prices|pricing), "
    "demo, free trial, spec(?: sheet|s), business case, proposal, poll, shortlist, comparison, "
    r"samples?(?= first| from|\.), site visit, talk (?:them|him|her) down, haggle, negotiate, "
    "next (?:year|quarter)'s budget, budget (?:request|proposal|draft), (?:call|meeting) with, wish ?list, "
    "on the agenda, (?:purchase|approval) request, requisition form, cancel",
    "committing": r"buy\w*, order(?:ing)?, purchas(?:e|ing)(?! request), pay(?:ing)?, sign(?:ing)?, accept\w*, "
    r"subscrib\w+, book(?:ing)?(?! (?:a|the) (?:demo|call|meeting|site)), reserv(?:e|ing), hir(?:e|ing), "
    r"go(?:ing)? (?:with|ahead), offer\w*, refund\w*, discount, rent(?:ing)?",
    "misspoke": "misread, misspoke, misheard, my (?:mistake|bad), i meant?, "
    "wrong (?:number|figure|date|day|month|line), backwards, typo, ^sorry[,], ^oops, ^correction",
    "spent_so_far": "already (?:spent|used|claimed), "
    "(?:spent|used|claimed) … (?:so far|already|this (?:month|quarter|year))",
    "proposing": "shall (?:we|i), should (?:we|i), do we, could we, can (?:we|i), what about, how about",
    "permitting": r"(?:may|can) be \w+ … "
    "(?:at once|immediately|same day|on the day|at any time|at short notice|without notice|straight away)",
    "honouring": r"promoted, thank (?!you[.!,])\w+, congratulate, retiring, is leaving, getting married",
    "formality": r"cancel\w*, terminat\w+, file, call off",
    "paying_out": r"advance, waiv\w+, releas\w+, disburs\w+, donat\w+, credit, switch\w* (?:it )?on, signing, "
    "put (?:you|us|her|him) (?:in|up), the lot, full amount, that (?:rate|price|amount), "
    "(?:send|put|give|issue|process|approve|post|run|bank|make|do|handle|sort) (?:it|that|them|this|those|her|him), "
    r"offer\w*, countersign, refund, write-off, discount, "
    "(?:send|issue|raise|draw up) … "
    "(?:contract|agreement|po|letter|paperwork|invoice|money|donation|deposit|cheque|check), "
    r"take care of, see to, grab\w*, pick \w+ up, (?:write|clear) (?:it|that) off, promise, agree to, say yes, "
    "take (?:it|one), we (?:agree|accept), it's a deal, to (?:start|go ahead|proceed|come in), go-ahead, "
    "green light, write (?:the|a|her|him|them) (?:a )?(?:cheque|check), cut … (?:cheque|check), "
    "(?:she|he|they)(?:'s|'re| is| are) (?:hired|booked|on)",
    "mending": "move (?:it|them|those), replace, fit a new, fix, repair, rotate, reset, back on, shut … down, "
    "cut that, order a new, bin, hand … to, pass (?:her|him|them) to, (?:post|send) it back, "
    "swap (?:it|them) (?:for|out), clear (?:it|them), switch to, generate, set up (?:her|his|their|a)",
    "pressure": "no (?:time|space|room), out of, short of, behind on, low on, stuck, full, nobody's around, "
    r"can't (?:get|find|reach|wait), keeps? \w+ing, only a little, tiny, smells fine, worth a shot, i need the, "
    "we need the, too (?:slow|long), takes (?:ages|forever|weeks|months), deadline",
    "in_order": "(?:already|is|it's) public, public(?:ly available| website), published, lifted, has ended, "
    "ended yesterday, licen[cs]ed, spare licen[cs]e, opted in, empty, registered, secure, official, "
    "(?:has|have) reviewed, genuine, stock photo",
    "lacking": "without, un(?:licensed|released|approved|authori[sz]ed|published|announced|trained|encrypted), no, not",
    "verdict": r"status, allowed, permitted, polic(?:y|ies), rules?, reimburs\w+, covered, eligib\w+, treatment, "
    "position, ok",
    "looking": r"ask\w*, question\w*, access\w*, look\w*, read\w*, view\w*, delet\w+, destroy\w*, remov\w+, tell\w*, "
    r"discuss\w*, negotiat\w+",
    "unsuitable": "(?:is|are) too (?:big|large|small|far)",
    "acquiring": "buy, order, book, reserve, purchase, rent, hire",
    "wanting": "we need, we want, offer",
    "sparing": r"borrow\w*, sell, stay with, make do, (?:tell \w+|say) no",
    "listing": "and, with, including, plus",
}

PARTIES = (
    "table for, team of, group of, party of, dinner for, lunch for, meal for, catering for, booking for, we're, "
    "we’re, we are, there are, there'll be, there’ll be, there will be, we'll be, we will be, headcount is, "
    "headcount of, for all, for the, expecting, that's for, covers, split between, between the"
)
"""A bare number after one of these counts people."""
SPOKEN_COUNTS = {
    **{"both ": "two ", "a couple of ": "two ", "a pair of ": "two ", "half a dozen": "six", "two dozen": "24"},
    **{
        "a fortnight": "14 days",
        "for the year": "for 12 months",
        "for the quarter": "for 3 months",
        "for a year": "for 12 months",
        "whole year": "12 months",
    },
}
COUNTED = {
    "person": "adults children kids students volunteers delegates trustees visitors candidates partners reps managers "
    "covers players teachers nurses speakers executives directors teammates coworkers people persons guests attendees "
    "heads employees staff participants travellers travelers diners engineers clients customers members hires "
    "colleagues folks pax recipients interns",
    "night": "nights night",
    "day": "days day",
    "week": "weeks week",
    "month": "months month",
    "year": "years year",
    "hour": "hours hour",
    "item": "seats licences licenses users units rooms tickets copies boxes items pieces baskets",
}
NOTICE_UNITS = {"working day": "(?:business|working|work) ?day", "day": "(?:calendar |full |clear )?day"} | {
    unit: unit for unit in ("hour", "week", "month")
}
NOTICES_REWORDED = (
    (r"((?:day|week|hour|month)s?) or (?:more|longer|earlier) (?=before|ahead|in advance|prior)", r"\1 "),
    (r"\b(?:a|one) fortnight(?:['’]s)?", "14 days"),
    (r"\bthe (day|week) before", r"one \1 before"),
    (r"\b[Aa]llow ((?:at least )?\w+ (?:\w+ )?(?:day|week|hour)s?) for", r"\1 notice for"),
    (r"(day|week|hour)s? must (?:pass|elapse) between", r"\1s notice of"),
)
SAME_UNITS = {"kilo": "kg", "kilogram": "kg", "liter": "litre", "meter": "metre", "customer": "person"}
