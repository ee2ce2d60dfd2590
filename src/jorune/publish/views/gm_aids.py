"""What a GM needs to run a grappler without arithmetic: its checks, dice and tick boxes."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from jorune.engine.creature import Statblock, stand_in
from jorune.engine.dice.roll import Roll
from jorune.engine.effects.abilities import Weapon
from jorune.engine.effects.effect import Alters
from jorune.engine.rules.check import Addition, Bonus, Check, Reason, bonus, can_start, contest
from jorune.engine.rules.damage import damage
from jorune.engine.rules.grapple.tactics import BINDING, Tactic
from jorune.engine.rules.ride import WINS_TO_BREAK, ride, run_of
from jorune.engine.trait import Trait
from jorune.publish.views.pieces import Labelled, Table, Tracker
from jorune.text import effects, phrases
from jorune.text.catalogue import Catalogue
from jorune.text.numbers import signed

CARD_COLUMNS = 7
MOST_BONUS = 99


def reversing_art(traits: Iterable[Trait]) -> Trait | None:
    """Return a proficiency that reverses a creature's Strength, preferring the rules' own."""
    known = (trait for trait in traits if trait.kind == "proficiency")
    arts = [art for art in known if stand_in(special=(art,)).abilities().reverses_strength_by]
    return min(arts, key=lambda art: not art.shipped, default=None)


def checks(say: Catalogue, creature: Statblock, art: Trait | None) -> tuple[Labelled, ...]:
    """Return a creature's check against a person, and against one who has `art`."""
    opponents = {say("entry.person"): stand_in()}
    if art:
        opponents[art.name] = stand_in(special=(art,))
    bonuses = {name: bonus(creature, opponent) for name, opponent in opponents.items()}
    return tuple(
        Labelled(name, phrases.check_roll(added), phrases.check_reasons(say, added))
        for name, added in bonuses.items()
    )


def size_note(say: Catalogue, creature: Statblock) -> str:
    """Return a note that a creature is too large to grapple, or gives a person an edge."""
    if not can_start(stand_in(), creature):
        return say("entry.too-large")
    edge = bonus(stand_in(), creature).total
    return say("entry.size-edge", amount=signed(edge)) if edge > 0 else ""


def bonus_note(say: Catalogue, creature: Statblock) -> str:
    """Return a note on what this creature changes in the total that a player looks up."""
    notes = []
    if creature.abilities().reverses_strength_by:
        notes.append(say("entry.player-reverses"))
    if (edge := bonus(stand_in(), creature).total) > 0:
        notes.append(say("entry.player-adds", amount=signed(edge)))
    return " ".join(notes)


def _hold_words(say: Catalogue, creature: Statblock, roll: str) -> str:
    finishers = creature.abilities().finishers
    if not finishers:
        return say("damage.held", roll=roll)
    if finishers[0].swallows:
        return say("damage.unless-swallowed", roll=roll)
    return say("damage.unless-taken", roll=roll, trait=finishers[0].trait)


def damage_lines(say: Catalogue, creature: Statblock) -> tuple[Labelled, ...]:
    """Return a line for each kind of damage that a creature deals.

    A line is marked as `ruled` unless it is the source's own 1d6, or nothing.
    """
    abilities = creature.abilities()
    dealt = damage(abilities, creature.rulings)

    def line(key: str, roll: Roll | None, words: str = "") -> Labelled:
        is_ruled = bool(words) or roll not in (None, Roll())
        return Labelled(say(f"damage.{key}"), words or phrases.roll(say, roll), ruled=is_ruled)

    on_all = say("damage.on-all", roll=phrases.roll(say, dealt.wound))
    lines = [line("wound", dealt.wound, on_all if abilities.wounds_all else "")]
    lines.append(line("automatic", dealt.automatic))
    if dealt.hold:
        words = _hold_words(say, creature, phrases.roll(say, dealt.hold))
        lines.append(line("immobilize", dealt.hold, words))
    if dealt.throw:
        lines.append(line("throw", dealt.throw))
    if creature.weapon == Weapon.CLOSE:
        bare = damage(replace(creature, weapon=Weapon.NONE).abilities(), creature.rulings)
        rolls = {"roll": phrases.roll(say, bare.wound)}
        rolls["automatic"] = phrases.roll(say, bare.automatic)
        words = say("damage.bare-with-automatic" if bare.automatic else "damage.bare", **rolls)
        lines.append(line("disarmed", bare.wound, words))
    return tuple(lines)


def trait_trackers(say: Catalogue, creature: Statblock) -> list[Tracker]:
    """Return the rows of tick boxes that a creature's traits call for."""
    rulings = creature.rulings
    found = [
        Tracker(
            effects.worded(say, boxes.label, rulings, trait.name),
            boxes.count,
            effects.worded(say, boxes.only, rulings) if boxes.only else "",
        )
        for trait in creature.traits
        for effect in trait.effects
        for boxes in effect.boxes(creature.move)
    ]
    return list(dict.fromkeys(found))


def trackers(say: Catalogue, creature: Statblock) -> tuple[Tracker, ...]:
    """Return all of a creature's rows of tick boxes: for capture, riding and its traits."""
    found = []
    if can_start(stand_in(), creature) and not creature.summons:
        found.append(Tracker(say("boxes.capture"), BINDING[Tactic.CAPTURE]))
    if creature.rideable:
        found.append(Tracker(say("boxes.staying-on"), WINS_TO_BREAK))
    return (*found, *trait_trackers(say, creature))


def check_against(total: int, creature: Statblock, opponent: Statblock | None = None) -> Check:
    """Return the odds of the check for a player whose whole bonus is `total`.

    Effects that have a condition are left out.
    """
    ours = Bonus((Addition(Reason.STRENGTH, total),))
    return contest(ours, bonus(creature, opponent or stand_in()))


def chance_to_break(total: int, mount: Statblock, art: Trait | None = None) -> Fraction:
    """Return the chance that a rider whose whole bonus is `total` breaks this mount."""
    rider = stand_in(-MOST_BONUS, (art,) if art else ())
    if not any(effect.has_condition for effect in mount.effects):
        check = check_against(total, mount, rider)
        return run_of(WINS_TO_BREAK, check, mount.rulings.ties, until_loss=True)
    # Agility and help are never reversed, and the size edge is already in the total.
    helpers = total - bonus(rider, mount, nimble=True).total
    return ride(rider, mount, helpers, mount.rulings).outcomes["broken"]


def for_checks_of(say: Catalogue, creature: Statblock) -> Catalogue:
    """Return the catalogue for a creature's checks, which are rough if a stand-in changes them."""
    changing = [x for x in creature.traits if any(effect.acts_in_ride for effect in x.effects)]
    return phrases.for_odds_of(say, creature.with_traits(changing))


def by_bonus(say: Catalogue, creature: Statblock, art: Trait | None) -> Table:
    """Return a table of the check in percent, by the total that a person adds to the roll."""
    say = for_checks_of(say, creature)
    lowest = -2 if creature.abilities().reverses_strength_by else -1
    totals = range(lowest, lowest + CARD_COLUMNS)
    results = [check_against(total, creature) for total in totals]
    rows = {say("check.player-wins"): [check.win for check in results]}
    if art:
        wins = [check_against(total, creature, stand_in(special=(art,))).win for total in totals]
        if wins not in rows.values():
            rows[say("check.with-art", art=art.name)] = wins
    rows[say("check.tie")] = [check.tie for check in results]
    rows[say("check.it-wins")] = [check.lose for check in results]
    if creature.rideable and can_start(stand_in(), creature):
        rows[say("check.mount-broken")] = [chance_to_break(total, creature) for total in totals]
        if art and creature.strength > 0:
            broken = [chance_to_break(total, creature, art) for total in totals]
            rows[say("check.broken-with-art", art=art.name)] = broken
    body = ((label, *(phrases.hundredths(say, p) for p in row)) for label, row in rows.items())
    return Table((say("check.total-bonus"), *map(signed, totals)), tuple(body))


def changes_to_check(say: Catalogue, creature: Statblock, key: str = "entry.ignoring") -> str:
    """Return a note of the traits that a table of the check leaves out, as they come and go."""
    changing = (x for x in creature.sources if x.effect.alters == Alters.CHECK)
    names = list(dict.fromkeys(one.name for one in changing if not one.effect.is_steady))
    return say(key, traits=say.listed(names)) if names else ""
