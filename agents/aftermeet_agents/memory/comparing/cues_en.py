"""English phrases that say what part the words around them play. Written as `cues` describes."""

CUES = {
    # How a sentence is built.
    "break": r"(?<!anywhere )(?<!anyone )(?<!anything )but, so(?= (?:i|we|it|let|that|the|no)\b), because, "
    r"since(?= (?:we|it|they|the \w+ (?:is|was))), although, though, whereas, which, "
    r"and(?= (?:i|we|no|not|nobody|nowhere|nothing|then|let's|don't|it|that|they)\b)",
    "next_deed": r"and (?:\w+ )?(?:book|order|buy|sign|use|go|move|switch|keep|put|send|tell|text|email|start|renew|"
    r"let|set|get|hire|focus|stick)",
    "past": r"last (?:year|time|month|quarter|week), ago, previous\w*, used to, originally, in the past",
    "deciding": r"decid\w+, decision, agree\w*, settled, let's, \w+'ll, will, won't, going (?:to|with), go with, "
    r"from now on, final, must, it is, we're \w+ing, we are \w+ing",
    "promise": r"i'll, i will, i'm going to, i can, we'll, let me, i'm \w+ing",
    # What it rules out.
    "denial": r"(?<!absolutely )(?<!certainly )not(?! only| sure| a problem| forget| to forget), "
    r"no(?! problem| worries| objections?| exceptions?| later| matter| question| doubt|[,.!]), never, "
    r"(?!don't forget|don't worry)\w+n't, cannot, nobody, no one, nothing(?! else| in between), none, "
    r"(?:decided|voted?|decide) against, off the table, off[- ]limits, (?:is|are) (?:a no|prohibited|forbidden)",
    "stopping": r"walk(?:ing)? away, (?<!full )stop(?:s|ping|ped)?(?! at\b), "
    r"drop(?:s(?! on\b)|ping|ped)?(?! (?:\w+ ){0,3}(?:off|to|by|a (?:line|note))\b), skip(?:ping)?, avoid(?:ing)?, "
    r"scrap(?:ping|ped)?, cancel(?:s|l?ing|l?ed)?, ban(?:ning|ned)?, discontinu\w+, rul(?:e|ed|ing) out, "
    r"hold(?:ing)? off(?: on)?, paus(?:e|ed|ing), freez(?:e|ing), frozen(?! \w+s), kill(?:ing|ed)?, ditch(?:ing)?, "
    r"shelv(?:ed|(?:e|ing)(?= the| it| that)), call(?:ing|ed)? off, done with, phas(?:e|ing) out, retir(?:e|ing), "
    r"terminat(?:e|ing), suspend\w*, abandon\w*, pass(?:ing)? on(?= the), get(?:ting)? rid of, steer clear of, "
    r"stay(?:ing)? away from, do(?:ing)? without, remov(?:e|ing), shut(?:s|ting)? (?:\w+ )?down, "
    r"(?:turn|switch)(?:ing)? (?:it |them )?off, sunset\w*, decommission\w*, ax(?:e|ed|ing), pull(?:ing)? out of, "
    r"withdraw\w*, "
    r"sit(?:ting)? … out, tak(?:e|ing) down, wind(?:ing)? down, disabl(?:e|ing), (?:is|are|'s|'re|stays?) (?:now |"
    r"officially )?(?:off(?! to)|out(?! (?:on|by|in|to))|dead|on hold|over(?=[.,]|$)), "
    r"(?:we're|we are|will|'ll) (?:end|ending|closing|cutting)(?! \w+ (?:to|by|at|on|from))",
    "pointing": "it, that, this, them, those, one, going, attending, renewing, bidding, doing",
    "pronoun": "it, them, those, that, him, her",
    "resolving": r"^(?:no|do not|don't|never)(?! one), won't, will not, let's not, 're not \w+ing, are not \w+ing, "
    r"no (?:more|longer), against, not to, must not, can't, cannot",
    "needless": r"(?:mov|chang|reopen|revisit|discuss|argu|debat)\w* (?:it|that|this), debate, arguments?, "
    r"discussion, need, have to, think, know, mind, care, matter",
    "free_of": r"\w+-free",
    "ending": r"disconnect\w*, (?:close|end|cut|delete|dismantle|disband|sell off)(?= the| our| it\b), "
    r"let … (?:lapse|expire)",
    "keeping": r"keep\w*, stays?, remains?, continu\w+, go(?:es|ing) ahead, happening",
    "partial": "with no, and no",
    "left": "instead of, any(?:where|one|thing) but, rather than, as opposed to, in place of, away from, "
    "replac(?:e|es|ing)(?= .* with), (?<=, )not",
    "moving": r"mov\w+, switch\w*, chang\w+, shift\w*, push\w*, migrat\w+, resched\w+, relocat\w+, rais\w+, lower\w*, "
    r"increas\w+, cut\w*, reduc\w+, bump\w*, postpon\w+, go(?:es|ing)?, swap\w*, extend\w*, up, down",
    "exception": "unless, without, until, till, except, other than, apart from, before",
    "exempting": "separate(?:ly)?, (?:is|are|'s|'re) (?:still )?(?:fine|exempt|allowed|different|another matter), "
    "(?:doesn't|don't|does not) (?:apply|count), (?:those|they|that) can, carr(?:y|ies) on",
    "including": "includes?, cover, apply",
    "refusing": "no, nope",
    "pointing_back": "^(?:no|nope|those|they|that|it|yes|yeah|sure)",
    "mentioning": r"explain\w*, apolog\w+, regrets, faq, report (?:of|on), last (?:year|quarter|month|season)'s, "
    r"leftover, left over, remaining, unused, unsold, donate, recycle, dispose, the end of the, "
    r"(?:has|have|is|are) (?:ended|ending|closed|closing|gone|over), remind\w*, enforce, block, audit, why",
    "advancing": r"i'm \w+ing, book, reserve, order, buy, pay, sign, start, begin, build, send, ship, submit, "
    r"schedule, hire, post, add, set, launch, put, get, run, renew, register, open, make, finish, create, print, "
    r"bring, install, turn on, switch on, enable, arrange, organi[sz]e, publish, apply, enter, offer, give, use, "
    r"take, do, roll, release, deploy, push, invite, host, plan, draft, write, design, work, kick, approve, accept, "
    r"confirm, extend, raise, charge, serve, sell, upload, share, copy, download, call, ring, email, go, fly, bid, "
    r"pitch, commission, interview, recruit, advertise, restart, resume, restock, lock, line up, spin, wire, "
    r"implement, code, record, film, shoot, sort, pick up, grab, move",
    "unmet": r"not yet, still (?:\w+n't|not|no), (?:hasn't|haven't) (?:\w+ )?\w+(?:ed|en|id), anyway, regardless, "
    r"skip\w*, "
    r"without, myself, as it is",
    "cleared": "approved, signed (?:it )?off, cleared, passed, (?:is|are|'s) (?:done|finished|complete|in|over), "
    "came (?:back|through), lifted, go-ahead, green light, said yes, okayed",
    # What it chooses.
    "either": "or, vs, versus",
    "where": "where, venue, location, place",
    "holding": r"(?:is|are|be|held|hold\w*|host\w*|happens?|takes? place|meets?|stored?|kept|lives?|stays?|goes|"
    r"go)(?: (?:it|them))? (?:at|in)",
    "choosing": r"(?:go|goes|going|went|stick|sticking|stay|staying) with, us(?:e|es|ing)(?: only)?, "
    r"cho(?:ose|se|osen|osing), pick(?:ed|ing)?, select(?:ed|ing)?, (?:settled?|landed|decided|agreed) on, "
    r"standardi[sz]\w+ on, opt(?:ed|ing)? for, go(?:ing)? for, adopt(?:ing)?, "
    r"(?:switch|migrat|chang)\w* (?:\S+ ){0,4}to",
    "chosen": "it is, it shall be, wins, gets (?:the|our), "
    "(?:is|are|will be|stays?|remains?) (?:our|the (?:one|winner|choice)), "
    "(?:will )?(?:do|does|handles?|suppl(?:y|ies)|provides?) (?:the|our|all), only",
    "engaging": "retain(?:ing)?, contract(?:ing)?, subscrib(?:e|ing) to, open(?:ing)?, (?:block-)?book(?:ing)?, "
    "reserv(?:e|ing), hir(?:e|ing), rent(?:ing)?, order(?:ing)?, sign(?:ing)?, pay(?:ing)?, engag(?:e|ing), "
    "renew(?:ing)?, buy(?:ing)?, install(?:ing)?, set(?:ting)? up, spin up, bring in, lock in, confirm, get, have, "
    "commission, instruct, appoint, keep(?:ing)?, tak(?:e|ing)",
    "directing": r"go(?:es|ing)?, mov\w+, ship\w*, courier, award\w*, giv\w+, send\w*, deliver\w*, host\w*, set\w*, "
    r"run\w*, build\w*, put\w*, deploy\w*, stay\w*, live\w*, be, is, are, book\w*, order\w*, outsourc\w+, hand\w*, "
    r"take, post\w*, creat\w+, subscrib\w+",
    "committing": r"order, buy, purchase, sign(?:ed)?, hire, engage\w*, renew, lease, deposit, book, reserve, ring, "
    r"commission, instruct",
    "handing": r"send\w*, giv\w+, hand\w*, pass, email",
    "giving": "send, give, award, email, call, ring, ask",
    "being": "is, are, be, it's, stays, remains",
    "booking": "booking, reservation, deposit, contract, order, subscription, licen[cs]es?, account, agreement, plan, "
    "instance, cluster, workspace",
    "beside": r"to plan, to discuss, to prepare, "
    r"(?:hang|put up|display|pin) … (?:posters?|flyers?|signs?|banners?|notices?), fallback, fall-back, "
    r"(?:as|a|the) (?:rain )?back-?up (?:venue|option|plan|room), as (?:a|the|our) back-?up, in case, overflow, "
    r"pick(?:ing)? (?:\w+ )?up, collect, visit, shuttle, after-?party, parking",
    "addressing": r"tell, remind, thank, invite, cc, ping, (?:check|meet|meeting|sync|talk|speak|chat|call|work|pair|"
    r"discuss\w*|follow up|share|coordinate|review|agree)(?: \w+){0,3} with, "
    r"(?:talk|speak|write|reply|report|forward|explain|mention)(?: \w+){0,3} to, "
    r"(?:feedback|approval|sign-off|numbers|input|list|hear|back) from",
    "winding_up": r"(?:final|closing|last|outstanding) (?:bill|invoice|meter|payment|reading), refund, "
    r"return(?= the), get … quotes?, (?:ask|request)\w* … quotes?, compare, look into, find out, research, archive, "
    r"export, clear out, delete, wipe, shred, declin\w+, turn down, (?:tell|let|inform|notify) … (?:we|know|"
    r"that)(?: \w+)?(?:'re| are)? (?:not|won't|picked|chose|went|no longer), thank(?! you), post-?mortem, "
    r"write up why, ask (?:\w+ )?(?:whether|if), check (?:whether|if), unsubscribe, give notice",
    "undoing": r"cancel\w*, clos(?:e|ing) (?:\w+ ){0,2}(?:account|contract|out|down), terminat\w+, "
    r"end(?:ing)? (?:the|our), "
    r"(?:drop|releas|giv)\w* (?:\w+ ){0,2}(?:hold|slot|booking|up), (?:get|send|giv|hand|tak|bring)\w* … back, "
    r"(?:collect|fetch|retriev|remov|delet|wip|return|uninstall|revok|disabl|block|clear|empty|bin|settl)(?:e|ing)?, "
    r"(?:tak|pull|rip|strip|mov|throw|turn|switch|shut)\w* … (?:down|out|off|away), "
    r"(?:last|final|old) (?:\w+ )?(?:bill|invoice)",
    "declining": r"say(?:ing)? no, (?:tell|let|explain|writ|repl)\w* … (?:no|not|\w+n't|passed|elsewhere), declin\w+, "
    r"refus\w+, turn\w* … down, reject\w*, went (?:another|with), hold (?:off|there), wait(?:ing)? (?:for|until), "
    r"push back, counter, apologi\w+, regrets",
    "preparing": r"prep\w*, pack\w*, draft\w*, rehears\w+, ready for, in advance, beforehand, ahead, in time for, "
    r"(?:day|night|week|evening) before, so (?:that )?(?:it|they|we)(?:'s|'re| is| are| can), remind\w*, agenda, "
    r"slides, notes, proof\w*, test\w*, dry run, afterwards",
    "telling": r"tell\w*, let … know, call\w*, ring\w*, phon\w+, email\w*, writ\w+ (?:back|to), repl\w+, thank\w*, "
    r"ask\w*, chas\w+, explain\w*",
    "reducing": r"trim\w*, cut\w* … (?:to|down), down to, reduc\w+, shorten\w*, split\w*, only, just the, the rest, "
    r"negotiat\w+, cheaper, wait-?list\w*, correct\w*, fix\w*",
    # Figures.
    "ceiling": "cap(?:s|ped|ping)?, limit(?:s|ed)?, max(?:imum)?, ceiling, budget(?:ed)?, at most, allowance, "
    "stops? at, no more (?:than|money), not a (?:penny|cent|dollar|pound) more, tops, the (?:most|top), "
    "at the (?:very )?(?:most|longest|outside), as (?:far|high) as, cut-?off, hard stop, tops? out, "
    "no (?:higher|longer)",
    "most": "up to, under, below, within, or less, or fewer, less than, fewer than, or under, inside",
    "least": "at least, minimum, or more, floor",
    "over": r"more than, over, above, exceed\w*, beyond, past, (?:higher|longer|bigger|larger|greater) than",
    "under": "less than, fewer than, below, under, (?:lower|shorter) than",
    "part": "deposit, instal+ments?, the first, half, balance, remaining, the rest, extra, another, more, top-up, "
    "samples?, spares?, additional, so far",
    "income": r"target, revenue, fundrais\w+, profit, savings?, insur\w+, valu\w+",
    "whole": "total, in all, altogether, all in, all-in, combined",
    # Days.
    "by": r"by, no later than, due(?: on)?, deadline(?: \w+){0,5}, before",
    "after": "after, later than, past",
    "until": "until, till, through, for the rest of",
    "since": "from, starting(?: on| from| in)?, as of, effective, beginning",
    "target": "with, saying, says, dated, for, to, as, is, it's, be",
    "regular": "every, each, weekly, monthly, always, from now on, going forward, "
    "(?:mon|tues|wednes|thurs|fri|satur|sun)days, recurring, standing",
    "hiring": "book, hire, reserve, rent",
    "sending": "send, email, post, announce, close, remind, call, ring, print, order",
    "performing": r"run, hold, host, do, publish, start, pay, send (?:\w+ )?out",
    "arranging": "book, order, reserve, email, call, ring, ask, tell, draft, confirm, check, invite, remind, prepare, "
    "buy, print",
    "side_work": r"(?:after|before) the, thank-you, rehears\w+, dry run, run-through, prep\w*, proofread, review, "
    r"remind\w*, debrief, follow-up, planning, test\w*, practi[cs]e, walk-?through, site visit, pre-\w+, briefing, "
    r"ahead of, the day (?:before|after), rsvps?, tasting, setup, load-in, teaser",
    # How an exchange ends.
    "closing": "settled, (?:is|'s) (?:final|fixed|locked|firm|official|passed|carried|policy|decided), locked, "
    "in stone, debate over, end of (?:story|discussion), (?:last|final) word, as voted, voted, go with that, "
    "make it policy, we're aligned, that's (?:our|the) (?:rule|plan|figure|standard|policy|decision), "
    "(?:board|committee|trustees|council) (?:has |have )?(?:approved|agreed|decided), no exceptions, from now on, "
    "as confirmed, made up my mind, permanently, for good",
    "ruling": r"agree\w*, approv\w+, vot\w+, sign(?:ed|ing)(?! up), award\w*, ha(?:s|ve) set, so ordered, moving on, "
    r"next item, final, firm, decid\w+, decision, confirm\w*, appoint\w*, pick(?:ed)?, cho(?:se|sen), passed, "
    r"contracts?, policy, rule, standard, limit, ceiling, cap, max\w*, tops, only, every\w*, all our, always, never, "
    r"nobody, no more, no other, must, should, will be, going (?:to|ahead), stays?, keep\w*, continues, "
    r"(?:then|so) that's, that's our, then(?=[.!]|$), go with, just use, exclusiv\w+, bann?(?:ed)?, starts? now, "
    r"correct, precisely, recorded, noted, understood, we(?:'re| are)(?: not|n't)? \w+ing",
    "diary": "meet (?:next|again), next meeting",
    "reporting": "quot(?:e|es|ed), so far, currently, at the moment, yesterday, was, were, came (?:to|in), "
    "i (?:think|heard|wonder|guess), apparently, could, might, (?:is|are|'s|'re) (?:down|up|late|broken|sick)",
    # What speaks against a contradiction.
    "faltering": r"um, uh, erm, mm, mm-hmm, \\w+-(?= )",
    "taking_in": r"even, (?<=\n)(?:yes|yeah|yep|every\w*|all|always|same|correct|exactly|right|of course|any\w*)",
    "undecided": r"undecided, (?:not|haven't|hasn't|nothing's|nothing is) (?:\w+ )?(?:decid\w+|settled|final|fixed), "
    r"no decision, leave (?:it|that) open, (?:decide|revisit|discuss) (?:\w+ )?(?:later|next), park (?:it|that), "
    r"come back to, think (?:about|it over), sleep on, just an idea, maybe, not sure, not yet, tentative\w*, "
    r"(?:just|only) a thought, thinking aloud, too early, another day, nearer the time, leave … open, let's see, "
    r"perhaps, we'll (?:see|decide), no idea, don't know, table (?:it|that), still (?:open|deciding)",
    "apart": r"separate\w*, (?:its|their) own, different, unrelated, exempt\w*, exception, one-off, as well, too, "
    r"also, (?:doesn't|does not) (?:count|apply)",
    "complying": "as (?:we )?(?:agreed|decided|planned|usual), like we (?:said|agreed), within, in line with, still, "
    "(?:well|comfortably|just) (?:under|inside), the old, no longer, any ?more, now that, since we",
    "inquiring": r"ask, check, find out, look (?:at|into), quotes?, compare, summar\w+, chase, collect, count, note, "
    r"notes, feedback, survey",
    "capping": r"(?:no|not|never|nothing|nobody|\w+n't) … (?:more|over|above|past|beyond|exceed\w*|longer|higher), "
    r"at the (?:most|outside)",
    # Titles.
    "each_time": "weekly, monthly, daily, fortnightly, (?:this|next) (?:week|month|sprint)'s, minutes, agenda, "
    "timesheets?, status (?:report|update), newsletter(?= *$), recurring",
    "again": r"(?:every|each) \w+, as usual, as always, (?:this|next) (?:week|month|sprint)'s, the usual",
    "personal": r"my, own, his, her, their, your, timesheets?, self-\w+, availability, expenses",
    "gathering": "meet(?:ing)?s?, calls?, sync, session, catch, check, follow, chat, discussion, team, about",
    "incidental": "draft, (?:mon|tues|wednes|thurs|fri|satur|sun)day",
    # A change of mind.
    "revising": r"instead, chang\w+, scra(?:tch|p), forget, take it back, make (?:it|that), in that case, after all, "
    r"(?:mov|push|rais|bump|switch)\w* (?:it|that)",
    "concluding": "then, so, ok, okay, all right, alright, fine, right, well",
    "reversal": r"instead, change of plans?, chang\w+ (?:our|my) minds?, revers\w+, overrid\w+, overrul\w+, "
    r"after all, (?:i know|even though|although) we, despite, we (?:had )?(?:said|agreed|decided) … but, "
    r"scrap (?:that|the)",
}
