"""The English phrases that signal each dialogue act, with how strongly they do."""

from aftermeet_agents.meeting.builtin.acts import Act
from aftermeet_agents.meeting.builtin.phrases import Phrases

# Each phrase is followed by the task's verb.
TASK_CUES: tuple[tuple[Act, float, Phrases], ...] = (
    (Act.COMMITMENT, 0.65, Phrases("""
        I'll, I will, I shall, I promise to
        action (for|on) me [is] [to], (I'm|I am) (happy|glad) to
        (I'm|I am) [also|just|still] (going to|gonna|planning to)
        I (plan|intend) to, I'll take (an|the) action [item] to, (it's|that's) on me to, leave it (to|with) me to
        my (action|job|task) is to
    """)),
    (Act.COMMITMENT, 0.5, Phrases("""
        I [still|also] (need|have) to, I've got to, I must, I'd better, remind me to
    """)),
    (Act.OFFER, 0.6, Phrases("""
        I can, I'd be (happy|glad) to, happy to, (shall|should) I, why don't I, how about I
        [do|would] you (want|like) me to, want me to, I volunteer to
    """)),
    (Act.OFFER, 0.4, Phrases("I could, I should")),
    (Act.COMMITMENT, 0.4, Phrases("let me")),
    (Act.REQUEST, 0.6, Phrases("""
        (can|could|would|will) you, (can|could) I (ask|get) you to, (would|do) you mind, (I|we) (need|want) you to
        please, (I'd|I would|we'd) like you to, are you (able|ok|okay|happy) to, any chance you (can|could)
        do you think you (can|could), (don't|do not) forget to, (you'll|you will), you're (going to|gonna)
        your (job|task|action) is to, if you (could|can), make sure (you|to), be sure to, remember to
        would you be (able|willing) to, I'm asking you to
        is (that|this|it) something you (could|can)
    """)),
    (Act.REQUEST, 0.5, Phrases("""
        (can|could|would|will) (someone|somebody|anyone|anybody|one of you), who (can|could|will|wants to)
        who's (going to|gonna), any volunteers to, do you want to, why don't you, (you|you'll) (need|have) to
    """)),
    (Act.PROPOSAL, 0.4, Phrases("""
        (someone|somebody) [still] (should|needs to|has to|must|ought to), we need (someone|somebody) to
        action item [is] [to], we [still|also|really] (need|have) to, we must, we've got to, (we'll|we will)
        we're (going to|gonna)
    """)),
    (Act.PROPOSAL, 0.3, Phrases("""
        we [really|also] (should|ought to), let's, let us, (can|could|shall|should) we, why don't we
    """)),
)  # fmt: skip

# Each phrase stands between a name and the task's verb.
ASSIGNING = Phrases("""
    will, (is|are) (going to|gonna), (needs|need|has) to, should, can, must, is to
    (has|have) (agreed|offered|volunteered) to, (agreed|offered|volunteered|promised) to
    (said|says) (he|she|they) (will|would|can), (said|says) (he'll|she'll|they'll|he'd|she'd)
""")
DELEGATING = Phrases("(let's|we'll|we can|we should) (have|ask|get), (can|could)")
IN_CHARGE = Phrases("""
    (is|are|you're|you are|will be) (in charge of|responsible for|handling|doing|taking|on|down for), owns, takes, has
""")
PRESENTLY = Phrases("(I'm|I am) just (going to|gonna), I'll just, let me just, here")
INVITING = Phrases("send [out] [everyone] (a|an|the) [calendar] (invite|invitation) [out]")
"""The calendar event already does this."""
COPYING = Phrases("(copy|cc) * [in]")
"""A detail of a mail that has its own card."""
NEEDING = Phrases("(we|we'll|I|I'll) [also|still|really] need")
HANDOVER = Phrases("instead, take [it|that|this] over, take over, actually, rather, off your (plate|hands), after all")

TAKING_IT = Phrases("""
    will do, can do, (I'm|I am) on it, on it, leave (it|that) (to|with) me, consider it done
    (I've|I) got (it|this|that), I (will|can), (that's|it's|that one's) (mine|on me), happy to, count me in
    that'd be me, me, I am
""")
YES = Phrases("""
    sure [thing], of course, absolutely, certainly, definitely, no problem, not a problem, no worries, agreed, I agree
    deal, done, you got it, [that|it] (sounds|seems) (good|great|fine|reasonable|right|like a plan)
    [that|it] works [for me], fine (by|with) me, (that's|that is) (fine|good|great|perfect)
    (good|great) (idea|plan|call), let's do (it|that), go for it, please do, [that] makes sense, perfect, suits me
    see you then, I'm in, seconded, that (would|will) be great, that'd be great, no objections, I'll be there, got it
    understood, noted, not at all, all in favour, lovely, brilliant, excellent, awesome
    all in favor, that's doable, go ahead, yes, yep, yup
""")
WEAK_YES = Phrases("""
    yeah, okay, ok, alright, all right, fine, great, good, cool, thanks, thank you
    I think so, should be (fine|ok|okay|doable)
""")
UNABLE = Phrases("""
    I [really|just] (can't|cannot|can not|won't)
    (I'm|I am) not (able|going to be able|available|around|free|the right person), I'd rather not
    I [really|just] (don't|do not|won't) have (time|the time|the bandwidth|bandwidth|capacity|access)
    I don't think I can, not me, no can do
    (I'm|I am) [completely|totally|fully] (swamped|away|out|off|booked|busy|slammed)
    (I'm|I am) (on leave|on holiday|on vacation|travelling|traveling|tied up)
    (doesn't|won't|does not) work, (is|that's) no good, not possible, (I'll|I'll have to|I have to) pass, too much on
""")
NO = Phrases("""
    no, nope, nah, afraid not, not really, I disagree, I don't think so, let's not, not (now|yet|this time), no way
    bad idea
""")

NO_OBJECTION = Phrases("not at all, no problem, not a problem, no worries, no objections, happy to, I don't mind")

CANCELLING = Phrases("""
    never mind, nevermind, (scratch|scrap|forget|cancel|skip|drop|strike) (that|it), forget [about] (the|what)
    (scratch|scrap) the, no need (to|for), no need, (don't|do not) (bother|worry about)
    (don't|do not|won't|no longer) (need|have) to, (don't|won't|no longer) need, hold off [on]
    (is|are|was|been|it's|that's) (cancelled|canceled|called off), (not|no longer|isn't) (needed|necessary)
    (let's|we can|you can) (cancel|skip|drop|scrap|forget), call off, let's not, is off, I take that back
    [I|it's|that's] already (did|done|sorted|taken care of), (did|done) (it|that) already
""")
NEGATIVE_ORDER = Phrases("[please] (don't|do not), I won't, we won't")
MOVING = Phrases("""
    make (that|it), instead, actually, rather, sorry, I (mean|meant), correction
    (move|moved|moves|push|pushed|shift|change|changed|bump|bring), reschedule, rescheduled, postpone, postponed
    let's say, can wait, more realistic, on second thought, scratch that, after all, is now, extend
""")
BAD_DAY = Phrases("bad for, no good, (tricky|tough|difficult) for, too (soon|late|early|tight), a holiday")
NOT_DATE_TALK = Phrases("see you, (I'm|we're|I am|we are) (in|back|here|there|not), (it's|it is|today is) only")
DATE_TALK = Phrases("""
    (how|what) about, works, work, (is|are) (fine|good|better|ok|okay|best|safer), suits, deadline, due, ready, done
    at the latest, latest, say, do, have, need, possible, free, available, realistic, doable, then
    same (time|place|room), everyone, morning, afternoon, end, wait, thought, second, scratch, mean, meant, correction
""")

GATHERING = Phrases("""
    meet [up|again], reconvene, regroup, get together, catch up, sync [up], check in, touch base, sit down
    (talk|speak|chat) again, circle back, huddle, pick (this|it) up [again], see you [all|both], see everyone
    come back
""")
RECONVENING = Phrases("""
    (meets|meet|meeting) again, next meets, reconvenes, reconvene, same time (next|again), adjourned (until|to)
""")
JOINT_WORK = Phrases("""
    review, go (over|through), discuss, look at, revisit, walk through, talk (about|through), rehearse, walk
""")
ARRANGING = Phrases("""
    have, hold, do, schedule, set up, book, put in, pencil in, plan, arrange, run, organise, organize, add, put
""")
TOGETHER = Phrases("""
    let's [all], let us, (can|could|shall|should) we [all], why don't we, (how|what) about [we]
    do we want to
    we (should|could|can|need to), I (suggest|propose) [we]
""")
ANNOUNCING = Phrases("""
    we'll [all], we will, we're (going to|gonna), we (agreed|decided) to, we're, we are, we, there (will be|is)
    there's, I'll see you
""")
HAPPENS = Phrases("""
    is, will be, (has|have) [been] moved, will (take place|happen), is (set|scheduled|booked|confirmed|planned)
    starts, stays, it is
""")

DECIDING = Phrases("""
    (we|we've|we have) [all|also|just] (decided|agreed|settled) [on|that|to]
    (it's|it is|it was|that's) (decided|agreed|settled) [that], (the|our) [final] decision is [to|that]
    [final] decision, the consensus is [to|that], (agreed|decided|resolved) (that|to|on), the plan is to
""")
CHOOSING = Phrases("""
    (go|going) (with|for), (stick|sticking|stay|staying) (with|to), (keep|keeping), (switch|switching) to, (use|using)
    (drop|dropping), go ahead with, going ahead with, (choose|pick|adopt|approve|settle on)
    (raise|raising|lower|cap|freeze|charge|leave), (postpone|postponing|move|moving|cancel|skip), include, omit, offer
    (close|open) at, (ban|allow|limit|extend|reduce|increase|stop)
""")
RATIFIED = Phrases("""
    (is|are|was|has been) (approved|adopted|rejected|accepted), motion (carries|passes|passed|carried), it is then
""")
SEALING = Phrases("""
    [that's|it's|that is] (decided|settled|agreed|final), that's the (decision|plan)
    motion (carries|passes|passed|carried), carried
""")
UNRESOLVED = Phrases("""
    (haven't|have not|hasn't|has not) [yet|been] (decided|agreed|settled|figured out|worked out|resolved)
    still (open|unclear|undecided|unresolved|unknown|pending), (we|I) still (don't|do not) know
    we (don't|do not) know yet, open (question|issue|point), up in the air
    (to be|yet to be) (decided|determined|confirmed), TBD, TBC
    (need|have) to (decide|figure out|work out) (whether|who|how|what|which|if), (park|table) (that|this|it|the)
    remains (open|unclear|to be seen), no decision, leave * [*] [*] open, not [yet] (decided|settled|resolved)
    undecided, unresolved, (can't|cannot) decide
    too (soon|early) to (decide|make a decision), (revisit|decide) (that|this|it) (later|next time)
""")
TOPIC_OPENERS = Phrases("""
    (let's|we need to|I want to|I'd like to|we're here to) (talk about|discuss|start with|go over|look at)
    let's (begin with|turn to|move on to|move to)
    let's (jump|dive) [right] into, moving on to, on to
    (first|next|last|second|third|final) (item|topic|up) [on the agenda] [is], today's (topic|agenda) is
    (this|the) meeting is about, (topic|agenda|subject) is
""")
RECAPPING = Phrases("""
    recap, recapping, to (summarise|summarize|sum up), in (summary|short), action items, actions, read (that|it) back
    so that's, who's doing what, to confirm, next steps
""")
