"""English words, by the part that they play in a task."""

from aftermeet_agents.meeting.builtin.phrases import Phrases, words

WORK_VERBS = words("""
    add adjust amend analyse analyze announce apply approve archive arrange ask assemble assess assign attach audit
    bake benchmark bill book brief bring build buy calculate calibrate call cancel chase check circulate clean clear
    collect compare compile complete configure confirm contact convert coordinate copy correct cost create debug
    delete deliver deploy design distribute document double-check download draft draw drop edit email e-mail enter
    escalate estimate evaluate export fetch file fill finalise finalize find finish fix flag follow forward gather
    generate hand handle hire implement import inform inspect install interview investigate invite invoice issue label
    laminate launch list load log mail measure merge message migrate negotiate notify order organise organize pack
    paint patch pay phone pick ping plan post prep prepare price print process produce proofread publish pull purchase
    raise reach rebase rebook recruit redo refund register release remind remove renew rent reorder repair replace
    reply report request reschedule research resend reserve restock return review revise rework rewrite ring run scan
    schedule send service set settle share ship sign sketch sort source submit summarise summarize supply survey swap
    test text tidy track train transfer translate update upgrade upload validate verify visit wash write
""")
"""Verbs that name a piece of work."""

LIGHT_VERBS = words("""
    attend change close come continue cover cut dig discuss do figure get give go grab have help keep lead let lock
    look make meet move note open own present push put read speak start stop switch take talk tell try turn use work
""")
"""Verbs that may be work or only talk."""

VERBS = WORK_VERBS | LIGHT_VERBS

WORK_PHRASES = Phrases("""
    look (into|for|up|over|after), work (on|out|up|with), put (together|up|in|out), take (care of|over|on|a look)
    have a (look|word), figure out, (talk|speak) (to|with), get (in touch|back to|hold of|quotes|a quote)
    let * [*] know, make (a|the|some), do (the|a|some), take the, get (the|a|some)
    open (a|an) (PR|issue|ticket|pull request|account), come up with, go (through|over) the, deal with
    tell (the|him|her|them), put the, cover (the|for), run the
""")
"""Light verbs in the senses that are work."""

NOT_WORK = words("""
    admit agree appreciate argue assume be believe bet bother care cry die doubt end enjoy expect feel forget guess
    happen hate hear hope imagine know laugh like live lose love manage mean mention mind miss need notice probably
    realise realize recall recommend remember say see seem sleep stay suggest suppose survive think understand
    wait want wish wonder worry afford coincide defeat depend emerge exist require belong consist tend matter deserve
""")

GENERIC = Phrases("""
    take care of, deal with, look after, see to, be on, get on, get to, sort out, take on, take over, pick up, work on
    do, handle, take, own, cover, sort, get, grab, make
""")

ON_THE_SPOT = Phrases("""
    (share|sharing|show|present|see) [my|your|the] (screen|window)
    (maximize|maximise|minimize|enlarge), pull up, (up|back) again, click, really quick, brief (discussion|overview)
    (show|present|see) (my|your|the) slides
    , stop sharing, (start|stop) [the] recording
    (start|begin|kick off) (with|by|off|there|here|us), get started, get going, kick (us|things|it) off
    go (first|next|last), go ahead, (jump|dive|chime) [right] (in|into|to), move on, moving on, go (on|back) to
    hand (it|things) (over|back), hand over to, pass it (over|on to), turn it over
    (walk|take|talk|run) (you|us|everyone) through, show you, tell you what
    keep (it|this|things) (short|brief|quick|simple), (mute|unmute), speak up, hear (me|you), repeat that
    say that again, in [the|to] chat, into the chat, right now, real quick, (a|one) (second|sec|moment), bear with
    hold on, hang on, wrap (it|this|things) up, wrap up (here|there|now), leave (it|that) (there|at that)
    call it a (day|night), take (notes|the minutes|minutes), take your word, take that as
    let you (go|finish|speak|talk), (drop|hop|jump) off [the call] now, have to (run|go|drop)
    give (it|that) a (minute|second), (get|come) (back|on) to (that|this|it), get to that, keep (that|it|this) in mind
    keep you posted, (next|previous) slide, scroll, zoom in, pull (it|that|this) up, bring (it|that|this) up
    open it up, introduce (myself|yourself|ourselves), give (us|you) (an|a quick|a brief) update, help us, bring up
    give me a hand, wrap up, (for|of|in) this (meeting|call|presentation), [real] quickly
    on the (board|whiteboard|screen), finish up with, plug (in|into), for a (quick|brief) (second|moment), advocate
    eat my, (close|shut) the (door|window), grab a (seat|chair), have a seat, take a (seat|break)
    move (to|onto) the next, skip (ahead|the intro), go (through|over|round|around) the (agenda|room|table)
    (tell|show|remind|give) us, (tell|remind) me (what|how|why|about), let me know if, let us know if, feel free
    think about it, do my best, (just|also) add that, (talk|speak) (to|with) you (later|soon), catch you
    call (this|the) meeting, take (a|any) questions, (a few|a couple of|five|two) more minutes
""")

CHAIRING = Phrases("""
    discuss, finish off with, go over (what|what's), recap, let me know (about|what), give [us] (a|the) demo
    point out, correct me, (talk|speak) more, look forward, get back to (my|the) (minutes|agenda), get in there
    let me know if, share * [*] in [the] chat, answer (them|questions|any), take a quick look at the (remaining|next)
    have a good, get ready to, wrap, move (on|along|forward|ahead)
    (end|stop|close|finish|leave it) (here|there|early|the (call|meeting))
    (give|hand) (you|everyone|everybody|people|folks) [back] (* minutes|some time|the time|your time)
    kick (it|this) off, (go|jump|move|skip|turn) (to|into|onto|on to) the (next|agenda|first|last)
    (talk|speak) (about|through) (it|that|this), (pass|hand|turn) (it|this|things) (to|off|over)
    take (it|that|this) away, open (it|the floor), go (ahead|on|back)
    (give|wait) (it|people|folks|everyone) (a|another|one|two) (few|minute|couple|more), take (that|this|it) back
    be honest, (start|begin) (the (call|meeting)|with|by), chime, interject, echo, reiterate, clarify (that|what)
    let you, give (a|an|my) [quick] (update|overview)
""")

FILLERS = Phrases("um, uh, uhm, er, erm, mm, hmm, you know, I mean, kind of, sort of, basically, actually, literally")

ATTITUDES = Phrases("""
    I (think|guess|suppose|reckon|promise), maybe, perhaps, if (you like|you want|that helps), don't worry, for now
    either way
""")

OPENERS = Phrases("""
    and, but, so, also, then, now, well, oh, ah, okay, ok, alright, all right, right, yeah, yes, yep, sure, great
    good, fine, cool, perfect, thanks, thank you, anyway, plus, first, second, finally, lastly, next, meanwhile, hey
    look, no, sorry, in that case, in the meantime, by the way, one more thing, last thing, just, like, no problem
    of course, wait, honestly, [just] to (recap|summarise|summarize|sum up|confirm), [quick] recap
    as (agreed|discussed), [as a|a|quick] reminder [that]
""")

ADVERBS = Phrases("""
    also, just, then, definitely, certainly, probably, maybe, quickly, personally, still, please, kindly, really, first
    go ahead and, go and, try (to|and), make sure (to|I|we|you), be sure to, remember to, (have|need) to, be able to
    happily, gladly, possibly, perhaps, now, all, both, like, simply, at least, already, obviously, somehow
""")

HEDGES = Phrases("""
    maybe, perhaps, possibly, hopefully, at some point, some time, sometime, eventually
    if (I|we) (get|have|find) (time|a chance|the time), in theory, ideally, potentially, I guess, or something
    or whatever
""")

UNREAL = Phrases("""
    I wish, if only, imagine (if|we|you|that), suppose (we|that|you), supposing, what if, in an ideal world
    in a perfect world, hypothetically, let's say, (one|some) day, someday, one of these days
    (just|only) (kidding|joking), haha, lol, win the lottery, when pigs fly, if (I|we) were, if (I|we) ever
    for example, for instance, in my next life, (was|were) (going to|gonna|about to|meant to|supposed to)
""")

REPORTED = Phrases("""
    (said|says|saying|goes|wrote|asked|asks|thought|promised), told (me|us|him|her|them), (was|were) like, used to
    (did|to) say, I quote, I'm reading, (his|her|their) words
    (don't|do not) (think|know|believe), not sure, doubt, whether, wonder, usually, normally, always, every time
""")

CONDITIONS = Phrases("if, unless, in case, whenever, otherwise")
POLITE_CONDITIONS = Phrases("""
    if (you (like|want|can|could|don't mind)|that helps|that's (ok|okay|alright|fine)|needed|possible|so)
""")

TAILS = Phrases("""
    because, 'cause, cause, since, so that
    so (we|I|you|they|he|she|it|everyone|people|nobody|there|the|it's|we're|they're), but, which, if, unless, although
    though, as soon as, once, when (I|you|we|it|they|he|she), whenever, while, otherwise, in case, and then
    and (we|I|you|it|they|that|that's|it's|we'll|see)
    and (get back to you|let (you|us|everyone) know|report back|keep you posted|come back to you), just (to|so|in case)
    (after|before) (this|the) (call|meeting), after this, as (I|we|you), or something, I think, I guess, like (I|we|you)
    [straight|right] after (this|that), before (I|you) (go|leave|forget), or (they|we|I|you|else)
    when (he's|she's|you're|I'm|it's|they're|we're), and (beg|hope|pray), so (that's|yeah|I'll|we'll|you're|I'm)
""")
"""Where the task ends and its reasons or conditions begin."""

TRAILERS = Phrases("""
    please, too, as well, then, also, though, anyway, okay, ok, right, yeah, thanks, thank you, for (me|us|you), myself
    yourself, instead, asap, as soon as possible, at the latest, first thing, later, soon, now, again, straight away
    right away, no problem, for sure, maybe, probably, and, or, so, by, to, of, the, a, at, before, until, due, from
    like, just, either, in the meantime, at some point, for now, I promise, I suppose, if you like
    before we (next meet|meet), straight, this time, or anything, and stuff, and everything, a bit, personally, properly
    accordingly, after, first, from you, with us, after all, next time, if (so|needed|possible), over there, would you
    will you, yet, really, as, for, with, in the, sometime, some time
""")

PRONOUNS = words("it that this them those these one both")

STOP_WORDS = PRONOUNS | words("""
    a about above actually after again ah all already alright also am an and another any anybody anyone anything
    anyway are around as at away back be because been before being better bit but by can can't cannot could couldn't
    day did didn't does doesn't doing don't done down each either else even ever everybody everyone everything few
    fine first for from going gonna good got great had has hasn't haven't having he he'll he's her here hers herself
    hey him himself his how i i'd i'll i'm i've if in instead into is isn't it'll it's its just kind know last later
    let's like little lot many may maybe me might mine more most much must my myself need needs never new next no
    nobody none nope not nothing now of off oh ok okay on once only onto or other our ours out over perfect please
    pretty probably quick quite rather really right said same say see shall she she'll she's should since so some
    somebody someone something soon sorry still stuff such sure than thank thanks that'll that's the their then there
    there's they they'll they're thing things think though through till time to together too two uh um until up us
    very wait want was wasn't way we we'd we'll we're we've well were what what's when where whether which while who
    whom who's why will with without won't would wouldn't yeah yep yes yet you you'd you'll you're you've your yours
    do get go have make take put give let
""")

NOT_NAMES = STOP_WORDS | words("""
    monday tuesday wednesday thursday friday saturday sunday today tomorrow tonight guys folks team people otherwise
    hopefully honestly meanwhile finally obviously unfortunately apparently personally basically ideally cool besides
    second third lastly plus perhaps however alternatively additionally currently action note listen look excellent
    awesome lovely brilliant nice hi hello agreed understood exactly absolutely definitely whoever wherever whenever
    whatever every nah hmm mm
""")

SENDING = words("email e-mail mail send write forward reply notify inform message")

MEETING_NOUNS = Phrases("""
    meeting, call, sync, sync-up, catch-up, catchup, check-in, stand-up, standup, review, retro, retrospective
    follow-up, session, workshop, walkthrough, walk-through, demo, rehearsal, interview, appointment, kickoff
    kick-off, huddle, debrief, briefing, tasting, training, inspection, visit, one-on-one, conference, run-through
    dry run, breakout, consultation, AGM, post-mortem, postmortem, practice
""")
