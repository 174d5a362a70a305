# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: en
name: English
aliases: [eng]

words:
  letters: a-zé

sentences:
  abbreviations: [
    Mr., Mrs., Ms., Messrs., Dr., Prof., Rev., Fr., Hon., Pres., Gov., Sen., Sens., Rep., Reps.,
    Gen., Col., Maj., Capt., Lt., Sgt., Cpl., Pvt., Adm., Cmdr., Det., Insp., Supt., Atty., Mt.,
    Ft., e.g., i.e., cf., viz., vs., v., approx., ca., pp., Eq., Eqs., Figs., Vol., Vols., Ch.,
  ]
  final_abbreviations: [
    etc., al., Inc., Ltd., Co., Corp., Bros., Dept., Univ., Assn., Jr., Sr., Esq., St., Ave.,
    Blvd., Rd., Nos., Fig., Sec., Ref., Ed., Eds., Ph.D., lb., lbs., oz., sq., tel., ext., est.,
    Jan., Feb., Mar., Apr., Jun., Jul., Aug., Sep., Sept., Oct., Nov., Dec., Tue., Tues., Thu.,
    Thurs., Fri., Ala., Ariz., Calif., Colo., Conn., Fla., Ga., Kan., Ky., La., Md., Mich., Minn.,
    Mo., Mont., Neb., Nev., Okla., Pa., Tenn., Tex., Va., Vt., Wis., Wyo.,
  ]
  number_abbreviations: [No., Art., Para., Op.]

stop_words:
  stopwordsiso: en
  common: [the, of, and, to, a, in, is, that, for, it, with, was, on, as, be, are, by, this, or]
  # The fillers of speech.
  add: [uh, er, erm, hmm, mm, mhm, huh, yeah, yep, dunno, gonna, wanna]
  # The list was drawn up for web pages and abstracts, and holds many words that carry a topic.
  keep: [
    "10", "39", abroad, act, ad, adopted, affected, affecting, affects, ai, amount, announce, area,
    areas, arise, associated, backed, backing, beginning, beginnings, beings, best, big, bill,
    billion, bottom, brief, buy, call, caption, case, cases, cause, causes, cd, changes, clear,
    click, computer, copy, course, cry, dare, date, dear, detail, dj, downed, downing, early,
    effect, eight, eighty, eleven, empty, end, ended, ending, ends, eu, face, faces, fact, facts,
    fifteen, fifth, fifty, fill, fire, five, fix, fm, forty, forward, four, free, front, full,
    general, gm, good, goods, gp, great, greater, greatest, greetings, group, grouped, grouping,
    groups, half, hell, help, hid, high, higher, highest, home, homepage, hr, html, http, hundred,
    id, ignored, ill, importance, important, index, information, inner, interest, interested,
    interesting, interests, invention, join, keys, la, large, length, line, little, long, longer,
    longest, low, lower, man, member, members, men, microsoft, mill, million, mine, miss, move, mp,
    mug, name, net, netscape, new, newer, newest, nine, ninety, novel, null, number, numbers, nz,
    old, older, oldest, open, opened, opening, opens, opposite, order, ordered, ordering, orders,
    page, pages, part, parted, parting, parts, past, place, placed, places, point, pointed,
    pointing, points, poorly, present, presented, presenting, presents, problem, problems, proud,
    research, reserved, results, right, ring, room, rooms, round, run, second, seconds, section,
    self, sensible, serious, seven, seventy, shed, shell, show, showing, shows, side, sides,
    significant, sincere, site, six, sixty, small, smaller, smallest, state, states, stop, system,
    ten, test, text, thick, thin, third, thirty, thousand, three, tip, top, trillion, tv, twelve,
    twenty, two, uk, un, useful, usefulness, value, web, webpage, website, wed, welcome, wells,
    width, wish, won, wonder, words, work, worked, working, works, world, year, years, young,
    younger, youngest, zero,
  ]

stemmer:
  snowball: english

lists:
  # Openings that lean on the sentence before.
  dangling: [
    he, she, they, it, his, her, their, its, him, them, he's, she's, they're, he'd, she'd, they'd,
    he'll, she'll, they'll, they've, this, that, these, those, that's, such, both, neither,
    another, others, the former, the latter, but, and, or, so, yet, also, however, moreover,
    furthermore, therefore, thus, hence, nevertheless, nonetheless, instead, meanwhile, besides,
    consequently, otherwise, likewise, similarly, then, still, indeed, additionally, in addition,
    in contrast, by contrast, as a result, for example, for instance, in fact, on the other,
    even so, after that,
  ]
  # Openings that `--join-connectives` ties to the sentence before.
  connectives: [
    but, and, or, so, yet, however, although, moreover, furthermore, therefore, thus, nevertheless,
  ]

  # Grammar, for headlines, topics and `--who`. docs/leuven.md says what each list does.
  clitics: ["'s", "'d", "'m", "'ll", "'re", "'ve", "n't"]
  articles: [a, an, the]
  article_vowels: [a, e, i, o, u]
  determiners: [a, an, the, this, that, these, those, some, any, each, every, another, such]
  possessives: [my, your, his, her, its, our, their, whose]
  pronouns: [
    I, you, he, she, it, we, they, me, him, her, us, them, there, himself, herself, itself,
    themselves, someone, anyone, everyone, nobody, something, anything, everything, nothing,
  ]
  subject_pronouns: [I, he, she, we, they]
  masculine: [he, he's, he'd, he'll, his, him, Mr, Sir, Lord, King, Prince]
  feminine: [she, she's, she'd, she'll, her, Mrs, Ms, Miss, Dame, Lady, Queen, Princess]
  titles: [
    Mr, Mrs, Ms, Miss, Dr, Prof, Professor, Sir, Dame, Lord, Lady, King, Queen, Prince, Princess,
    President, Minister, Premier, Chancellor, Secretary, Senator, Sen, Rep, Governor, Gov, Mayor,
    Judge, Justice, General, Gen, Colonel, Col, Captain, Capt, Sergeant, Sgt, Rev, Father, Bishop,
    Pope, Chairman, Chairwoman, Director, Chief, Coach, Ambassador, Commissioner, Councillor,
  ]
  name_particles: [van, von, der, de, da, di, du, del, la, le, al, bin]
  name_suffixes: [Jr, Sr, II, III, IV]
  auxiliaries: [
    am, is, are, was, were, be, been, being, has, have, had, having, do, does, did, will, would,
    shall, should, can, could, may, might, must, isn't, aren't, wasn't, weren't, hasn't, haven't,
    hadn't, don't, doesn't, didn't, won't, wouldn't, shouldn't, can't, cannot, couldn't, mustn't,
    it's, he's, she's, that's, there's, I'm, we're, they're, you're, I've, we've, they've,
  ]
  modals: [
    do, does, did, will, would, shall, should, can, could, may, might, must, don't, doesn't,
    didn't, won't, wouldn't, shouldn't, can't, cannot, couldn't, mustn't,
  ]
  passive_auxiliaries: [is, are, was, were, been, being]
  passive_verbs: [named, appointed, elected, crowned, voted, awarded, fined, jailed, sentenced]
  future_phrases: [
    is to, are to, is set to, are set to, is due to, are due to, is likely to, are likely to,
    is ready to, are ready to, is poised to, are poised to,
  ]
  perfect_auxiliaries: [has, have]
  negations: [
    not, no, never, n't, neither, nor, none, without, hardly, barely, few, isn't, aren't, wasn't,
    weren't, hasn't, haven't, hadn't, don't, doesn't, didn't, won't, wouldn't, shouldn't, can't,
    cannot, couldn't, mustn't,
  ]
  denials: [
    deny, denies, denied, denying, refuse, refuses, refused, refusing, fail, fails, failed, failing,
    reject, rejects, rejected, dismiss, dismisses, dismissed, decline, declines, declined, doubt,
    doubts, doubted, unable, unlikely, untrue, nobody, nothing, nowhere, seldom, rarely,
    little evidence, little sign, little chance, little hope,
  ]
  qualifiers: [
    alleged, allegedly, reportedly, apparently, suspected, possible, possibly, potential, probably,
    former, proposed, planned, fake, false, falsely, wrongly, almost, nearly, attempted, only, too,
    more, less, most, least, fewer, first, second, third, last, next, best, worst, biggest, largest,
    highest, lowest, fastest, half, vice, deputy, shadow, prime, anti, again, longer, late, other,
    all, some, many, supposed, supposedly, purported, purportedly, so-called, perhaps, maybe,
    potentially, seemingly, mistakenly, wrongfully, incorrectly, accidentally, unsuccessfully,
    partly, partially, temporarily, up to, percentage of, proportion of, fraction of, part of,
    parts of, share of, minority of, majority of, handful of, quarter of, fifth of, per cent of,
    percent of,
  ]
  partitives: [of]
  superlatives: [
    most, least, best, worst, biggest, largest, smallest, highest, lowest, longest, oldest,
    youngest, richest, fastest, greatest, first, only,
  ]
  prepositions: [
    about, above, according to, across, after, against, ahead of, along, alongside, amid, amidst,
    among, around, as, as well as, at, because of, before, behind, below, beneath, beside, between,
    beyond, by, despite, due to, during, except, following, for, from, in, including, in front of,
    inside, instead of, into, like, near, of, on, onto, out of, outside, over, per, rather than,
    since, such as, than, thanks to, through, throughout, to, toward, towards, under, until, upon,
    versus, via, with, within, without, worth,
  ]
  binding_prepositions: [of, than, per, out of, into, between]
  partners: [
    between and, both and, either or, neither nor, whether or, from to, so that, more than,
    less than, allow to, enable to, urge to, force to, ask to, order to, persuade to, encourage to,
    expect to, want to, warn to, tell to, told to, require to, invite to, use to, cause to,
    help to, too to, enough to, only but, not but, stop from,
    prevent from, ban from, bar from, accuse of, convict of, clear of, charge with, replace with,
    compare with, compare to, link to, link with, blame for, thank for, criticise for, pay for,
    describe as, regard as, see as, name as, turn into, put on, put in, keep in, keep out,
    first for, first since, first in, put at, record for,
  ]
  spare_possessives: [his, her, its, their]
  particles: [up, down, out, off, back, away, ahead, forward, together, aside, apart]
  infinitive_markers: [to]
  conjunctions: [and, or, but, nor]
  subordinators: [
    after, although, as, because, before, even if, even though, if, once, since, so that, that,
    though, unless, until, when, whereas, whether, while, whilst, how, why, what, where,
  ]
  conditions: [
    if, unless, whether, until, except, provided that, providing that, as long as, so long as,
    on condition, in case, only when, subject to,
  ]
  complementizers: [that, whether, how, why, what]
  relatives: [who, whom, which, whose, that, where]
  adverbs: [
    also, already, again, still, just, now, soon, yet, even, ever, often, always, almost, very,
    too, so, then, once, later, earlier, here, however, meanwhile, instead, perhaps, well, ago,
    itself, longer,
  ]
  adverb_endings: [ally, ely, tly, sly, dly, gly, lly, rly, ntly, bly, kly, hly, wly, ily]
  times: [
    Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday, January, February, March,
    April, May, June, July, August, September, October, November, December, today, yesterday,
    tomorrow, tonight, morning, afternoon, evening, night, week, weekend, month, year,
  ]
  time_openers: [last, next, this]
  numbers: [
    one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, twenty, thirty,
    forty, fifty, sixty, seventy, eighty, ninety, hundred, thousand, million, billion, trillion,
  ]
  fixed_phrases: [
    a few, a little, a lot, a number, a third, a quarter, a fifth, a half, a dozen, a hundred,
    a thousand, a million, a billion, a year, a month, a week, a day, an hour, a decade, a barrel,
    a share, a row, a result, a bit, the same, the most, the way, more than, less than, fewer than,
    at least, up to, his own, her own, its own, their own, their way, its way,
  ]
  incomplete: [
    able, unable, likely, unlikely, set, due, ready, keen, first, one, part, way, chance, bid, plan,
    plans, attempt, efforts, decision, right, need, deal, call, calls, doubt, impact, effect, role,
    place, step, steps, end, access, closer, more, less, interest, pressure, claims, fears, threat,
    hours, days, weeks, months, years, minutes, tribute, effort, ability, close, prior,
    anything, something, nothing, statement, problems, series, number, range, lack, rise, fall,
    increase, change, changes, warning, concern, concerns, questions, ban, restrictions, demand,
    look, talk, accusations, allegations, reports, evidence, result, sign, signs, himself, herself,
    themselves, itself, away,
  ]
  placing_verbs: [
    put, puts, putting, take, takes, took, taken, bring, brings, brought, guide, guided, lead, led,
    turn, turned, accuse, accuses, accused, compare, compared, thank, thanked, blame, blamed, send,
    sent, keep, kept, prevent, prevented, link, linked, push, pushed, describe, described, pay, paid,
  ]
  speech_verbs: [
    say, says, said, saying, tell, tells, told, add, adds, added, ask, asks, asked, respond,
    responds, responded, reply, replies, replied, claim, claims, claimed, insist, insists, insisted,
    argue, argues, argued, explain, explains, explained, stated, declares, declared, commented,
    remarked, noted, recalls, recalled, warn, warns, warned, admit, admits, admitted, suggest, suggests, suggested, announces, announced, confirms, confirmed, reveals, revealed, reported,
    believe, believes, believed, think, thinks, stressed, acknowledged, conceded, according to,
    predicts, predicted, demanded, exclaimed, answered, indicates, indicated, learnt,
  ]
  thinking_verbs: [felt, found, showed, proved, feared, hoped, knew, ruled, decided, agreed, denied]
  plural_endings: [s]
  plurals: [people, police, men, women, children, media, staff, many, they, we, you]
  verb_endings: [es, er]
  past_endings: [ed]
  gerund_endings: [ing]
  past_forms: [
    ate, beat, became, began, bent, blew, bought, broke, brought, built, came, caught, chose, dealt,
    drew, drove, dug, fed, fell, felt, fled, flew, fought, found, froze, gave, got, grew, heard,
    held, hid, hung, kept, knew, laid, led, left, lent, lost, made, meant, met, paid, ran, rang,
    rode, rose, said, sang, sank, sat, saw, sent, shook, shot, slid, sold, sought, spent, spoke,
    stole, stood, struck, stuck, swept, taught, thought, threw, told, took, tore, upheld, went,
    withdrew, woke, won, wore, wrote, hit, put, set, cut, shut, quit, hurt, overtook, overcame,
  ]
  participles: [
    beaten, become, begun, blown, born, broken, chosen, come, done, drawn, driven, eaten, fallen,
    flown, forgotten, frozen, given, gone, grown, hidden, known, overtaken, ridden, risen, run,
    seen, shaken, shown, spoken, stolen, sung, sunk, sworn, taken, thrown, torn, undergone,
    withdrawn, worn, written,
  ]
  not_verbs: [
    hundred, speed, seed, need, feed, breed, greed, shed, indeed, sacred, thing, something, nothing,
    anything, everything, morning, evening, spring, string, ceiling, wedding, sterling, during,
    family, rally, ally, assembly, monthly, weekly, daily, early, elderly, likely, unlikely, rely,
  ]
  verbs: [
    accept, accuse, achieve, act, add, admit, adopt, affect, agree, aim, allow, announce, appeal,
    appear, apply, appoint, approve, argue, arrest, arrive, ask, attack, attend, attract, avoid,
    back, ban, beat, become, begin, believe, blame, block, boost, break, bring, build, buy, call,
    cancel, carry, catch, cause, celebrate, challenge, change, charge, check, choose, claim, clear,
    climb, close, collect, combat, come, compete, complete, confirm, consider, contain, continue,
    control, cost, count, cover, create, curb, cut, deal, decide, declare, defeat, defend, delay,
    deliver, demand, deny, depend, describe, destroy, develop, die, discuss, dismiss, do, dominate,
    double, draw, drive, drop, earn, ease, eat, encourage, end, enjoy, ensure, enter, escape,
    establish, expand, expect, explain, extend, face, fail, fall, fear, feel, fight, fill, find,
    finish, fix, fly, follow, force, gain, get, give, go, grind, grow, halt, happen, head, hear,
    help, hit, hold, hope, host, improve, include, increase, insist, intend, introduce, invest,
    investigate, involve, join, jump, keep, kill, know, launch, lead, learn, leave, let, lie, lift,
    limit, listen, live, look, lose, love, maintain, make, manage, mark, mean, meet, miss, move,
    need, offer, open, oppose, order, owe, pass, pay, perform, persuade, pick, plan, play, pledge,
    praise, predict, prefer, prepare, present, prevent, produce, promise, promote, propose, protect,
    prove, provide, punish, publish, pull, push, put, quit, raise, reach, read, reassure, rebuild, receive,
    recover, reduce, refuse, reject, release, rely, remain, remove, replace, report, represent,
    require, resign, restore, retain, retire, return, reveal, rise, rule, run, save, say, score,
    scrap, secure, see, seek, seem, sell, send, serve, set, settle, share, shed, show, sign, sit,
    slow, solve, speak, spend, spread, stand, star, start, stay, steal, step, stop, store, strike,
    struggle, sue, suffer, suggest, support, survive, suspend, switch, tackle, take, talk, target,
    teach, tell, test, think, threaten, throw, top, travel, treat, try, turn, unveil, urge, use,
    visit, vote, vow, wait, walk, want, warn, watch, wear, welcome, win, withdraw, work, write,
  ]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [
    Summary, Executive summary, Management summary, Executive overview, Plain language summary,
    Author summary, Lay summary, Summary of findings, Key points, Key findings, Main points,
    Main findings, Key messages, Key takeaways, Highlights, At a glance, In brief, Synopsis,
  ]
  reference_headings: [
    Reference, Reference list, References and notes, Notes and references, References cited,
    Literature, Literature cited, Works cited, Sources, Citations, Selected bibliography,
    Further reading, External links, See also, Normative references, Informative references,
  ]
  contents_headings: [
    Contents, Table of contents, List of figures, List of tables, List of illustrations, Index,
    On this page, In this article, Content,
  ]
  note_headings: [Notes, Footnotes, Endnotes, End notes]
  boilerplate_headings: [
    Acknowledgement, Acknowledgment, Funding, Funding information, Financial support,
    Competing interests, Conflict of interest, Conflicts of interest, Declaration of interests,
    Declaration of competing interest, Disclosure, Disclosures, Disclaimer, Author contributions,
    Authors' contributions, Author details, Author information, About the author, About the authors,
    Data availability, Data availability statement, Availability of data and materials,
    Supplementary material, Supplementary materials, Supporting information, Additional files,
    Abbreviations, Ethics statement, Ethical approval, Publisher's note, Open access,
    Copyright notice, License, Licence, Citation, Related articles, Related stories, Media contact,
    Contributors, Special thanks,
  ]
  caption_labels: [
    Figs, Tab, Chart, Graph, Exhibit, Plate, Scheme, Listing, Algorithm, Illustration, Image, Photo,
    Map, Diagram, Supplementary figure, Supplementary table, Additional file,
  ]
  credit_labels: [
    Source, Sources, Photo, Photograph, Image, Picture, Credit, Photo credit, Image credit,
    Image source, Caption, Image caption, Illustration,
  ]
  keyword_labels: [Keyword, Index terms, Key terms, JEL classification, JEL codes, CCS concepts]
  meta_labels: [
    Author, Authors, Editor, Editors, Date, Published, Published online, Posted, Updated,
    Last updated, Last modified, Created, Received, Accepted, Revised, Submitted, Correspondence,
    Correspondence to, Corresponding author, Citation, Cite this article as, How to cite,
    Trial registration, Tags, Filed under, Category, Categories, Version, Title, From, To, Cc,
    Subject, Sent, Phone, Telephone, Contact, Attendees, Present, Absent, Apologies, Participants,
    Location, Venue, Time, Duration, Translator, Release date, Reading time, Read more, Related,
    In attendance, Also present, See also, Also read,
  ]
  bylines: [
    By, Written by, Posted by, Edited by, Translated by, Prepared by, Reporting by,
    Additional reporting by, Communicated by,
  ]
  boilerplate_phrases: [
    open access article, this article is distributed under, this work is licensed under,
    subscribe to our newsletter, sign up for our, we use cookies, this site uses cookies,
    this website uses cookies, follow us on, share this article, click here to,
    intentionally left blank, to whom correspondence, sent from my, you have received it in error,
    this email in error, this e-mail in error, this message in error, before printing this,
    email originated from outside, unsubscribe from this, contributed to this report.,
    in witness whereof, skip to main content, contains forward-looking statements,
    intended only for the use of, reply above this line,
  ]
  chapter_labels: [Chapter, Part, Book, Section, Article, Appendix, Annex, Act, Volume]
  # Words that show a dotted name, such as System.Console, to be code.
  code_words: [
    class, method, function, module, type, object, interface, property, attribute, namespace,
    package, constructor, struct, enum, import, imports, call, calls, invoke, extends, implements,
    inherits, returns, use, uses, using,
  ]
  # Openings that look dangling, but need no sentence before.
  standalone: [
    this paper, this study, this article, this report, this work, this document, this review,
    this book, this chapter, this thesis, this proposal, this agreement, this policy, this guide,
    this project, this research, this appeal, this act, this regulation, this license, this licence,
    this specification, this year, this week, this month, so far, it is important, it is possible,
    it is necessary, it is estimated, it is likely, it is well,
  ]
  # Hesitations and small talk, which mark a spoken sentence as filler.
  fillers: [
    uh, um, uhm, er, erm, eh, ehm, hmm, mm, mhm, huh, oh, ah, yeah, yep, okay, ok, alright, dunno,
    kinda, sorta, stuff, whatever, anyway, guess, sorry, thanks, thank, hello, hi, bye,
  ]
