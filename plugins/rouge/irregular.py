"""Common irregular English forms, for which ROUGE-1.5.5 looks up a base in place of a stem.

The script has some 6,000 from WordNet. This model-written list has the frequent ones.
"""

_FORMS = """
be: been were, do: done, go: goes gone went, say: said, make: made,
take: took taken, come: came, see: seen, get: gotten getting, give: gave given, know: knew known,
think: thought, tell: told, find: found, become: became, leave: left, feel: felt, bring: brought,
begin: began begun, keep: kept, hold: held, write: wrote written, stand: stood, hear: heard,
mean: meant, pay: paid, speak: spoke spoken, grow: grew grown, lose: lost, fall: fell fallen,
send: sent, build: built, understand: understood, draw: drew drawn, break: broke broken,
spend: spent, rise: rose risen, drive: drove driven, buy: bought, wear: wore worn,
choose: chose chosen, seek: sought, throw: threw thrown, catch: caught, deal: dealt, sell: sold,
fight: fought, teach: taught, eat: eaten, fly: flew flown, forget: forgot forgotten,
hide: hidden, shoot: shot, strike: struck, steal: stole stolen, show: shown, sleep: slept,
sing: sang sung, stick: stuck, flee: fled, lay: laid, beat: beaten, blow: blew blown,
freeze: froze frozen, hang: hung, lend: lent, ride: rode ridden, shake: shook shaken,
sink: sank sunk, sweep: swept, tear: tore torn, wake: woke woken, withdraw: withdrew withdrawn,
arise: arose arisen, drink: drank drunk, swear: swore sworn, try: tried, die: dying,
child: children, foot: feet, tooth: teeth, mouse: mice, life: lives, wife: wives,
good: best better, bad: worse worst, big: bigger biggest, easy: easier easiest,
early: earlier earliest, happy: happier happiest, heavy: heavier heaviest, hot: hotter hottest
"""

BASES = {
    form: base.strip()
    for base, forms in (entry.split(":") for entry in _FORMS.split(","))
    for form in forms.split()
}
