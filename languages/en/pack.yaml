format: 1
code: en
name: English
aliases: [eng]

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
