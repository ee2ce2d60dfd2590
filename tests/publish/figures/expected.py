"""What should be printed of a sheet, worked out with no help from the views or the loader.

Whole fights are asked of `jorune.fight`. Bonuses and dice are the twin's, and single checks are
counted here.
"""

import json
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import floor

from jorune import Rulings, fight
from tests.engine import twin
from tests.engine.cast import from_sheet
from tests.engine.twin_creature import SIZES, Creature
from tests.engine.twin_rolls import read_hit_dice, read_roll, results
from tests.publish.figures.random_books import KNOWS_CHUKO, sheet

PERSON, KNOWER = sheet("Person"), sheet("Knower", traits=KNOWS_CHUKO)
ARMOUR = {"none": "None", "light": "Lt", "medium": "Med", "heavy": "Hvy"}
WEAPONS = {"natural": "natural weapon", "close": "close weapon", "none": "unarmed"}
LOSSES = "foe_wins", "swallowed", "both_down"
TWO_DICE = [a + b for a, b in product(range(1, 7), repeat=2)]


# Numbers.


def rounded(number, places=0):
    digits = str(floor(number * 10**places + Fraction(1, 2))).zfill(places + 1)
    return f"{digits[:-places]}.{digits[-places:]}" if places else digits


def per_hundred(chance, places=0):
    if chance in (0, 1):
        return str(100 * chance)
    figure, step = rounded(100 * chance, places), Fraction(1, 10**places)
    limits = {0: f"<{rounded(step, places)}", 100: f">{rounded(100 - step, places)}"}
    return limits.get(Fraction(figure), figure)


def percent(chance, places=0):
    return per_hundred(chance, places) + "%"


def signed(number):
    return f"−{-number}" if number < 0 else f"+{number}"


def rounds(result):
    return "none" if result.mean_rounds is None else rounded(result.mean_rounds, 1)


# Dice.


def spelled(roll):
    if roll is None:
        return "none"
    if not roll.count:
        return str(roll.plus)
    text = {sum: "", max: "higher of ", min: "lower of "}[roll.keep] + f"{roll.count}d{roll.sides}"
    text += f"/{roll.divide} (round up)" if roll.divide > 1 else ""
    text += signed(roll.plus) if roll.plus else ""
    return text + (" (min 1)" if roll.count + roll.plus < 1 else "")


def named_roll(book, name):
    return read_roll(name, book.rulings.get("advantage", "two-dice"))


def dice(book, name):
    return spelled(named_roll(book, name))


def hit_points(one):
    return str(one["hp"] or spelled(read_hit_dice(one["hd"])))


def hit_points_to_tick(one):
    return hit_points(one) + ("" if one["hp"] else "; strike out the rest")


def most_hit_points(one):
    return one["hp"] or max(results(read_hit_dice(one["hd"])))


def referee(rulings=()):
    """The twin, in no round, so that whatever has a `when` is left out."""
    made = twin.Fight({"party": [PERSON], "foes": [PERSON], **dict(rulings)})
    made.round = None
    return made


def roll_at(book, one, moment):
    usual = {"wound": "plain", "automatic": "worst"} if one["weapon"] != "none" else {}
    usual = ({"wound": "third"} | usual).get(moment)
    roll = referee(book.rulings).roll_at(Creature(one, None), moment, usual)
    return spelled(roll)


def having(one, kind):
    return [effect for effect in one["effects"] if effect["effect"] == kind]


def names_of_traits(one, test):
    """Of those with an effect that passes the test."""
    return [trait["name"] for trait in one["traits"].values() if any(map(test, trait["effects"]))]


def damage_lines(book, one):
    once = ", once for all" if having(one, "wound-all") else ""
    lines = [f"Wound {roll_at(book, one, 'wound')}{once}"]
    lines.append(f"Automatic {roll_at(book, one, 'automatic')}")
    if (roll := roll_at(book, one, "immobilize")) != "none":
        ending = " damage"
        if takers := names_of_traits(one, lambda effect: effect["effect"] == "finish"):
            swallows = having(one, "finish")[0].get("fate") == "swallowed"
            unless = f", unless {takers[0]} takes the victim"
            ending = ", if it does not swallow" if swallows else unless
        lines.append(f"Immobilize {roll}{ending}")
    if (roll := roll_at(book, one, "break")) != "none":
        lines.append(f"Throw {roll}")
    if one["weapon"] == "close":
        wound, rest = (roll_at(book, one | {"weapon": "none"}, at) for at in ("wound", "automatic"))
        rest = ", no automatic" if rest == "none" else f"; automatic {rest}"
        lines.append(f"Disarmed {wound}{rest}")
    return lines


# Statblocks.


def stats(one):
    return {
        "HD": one["hd"].replace("-", "−").replace("1/2", "½"),
        "AC": ARMOUR[one["ac"]],
        "Str": signed(one["str"]),
        "Agl": signed(one["agl"]),
        "Sz": one["size"],
        "Mv": str(one["move"]),
        "ML": str(one["morale"]),
    }


def statline(one):
    line = "HD{HD} AC:{AC} Str{Str} Agl{Agl} Sz:{Sz} Mv{Mv} ML{ML}".format(**stats(one))
    names = ", ".join(trait["name"] for trait in one["traits"].values())
    return line.replace("½", "1/2") + (f" Special: {names}" if names else "")


def numbers_line(book, one):
    start = f"hp {hit_points(one)}", f"Check 2d6{signed(bonus(one, PERSON))}"
    return " · ".join([*start, WEAPONS[one["weapon"]].capitalize(), *damage_lines(book, one)])


def speed(one):
    ((way, figure),) = one["speeds"].items()
    return f"{way.capitalize()} {figure}"


def listed(names):
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


# One check, and runs of them.


def bonus(one, other, now=None):
    """All that it adds when it tests Strength, unhurt."""
    ours, theirs = Creature(one, None), Creature(other, None)
    ours.hp = ours.full = 1
    return referee().bonus(ours, theirs, now)


def wins_ties(one, now=None):
    creature = Creature(one, None)
    creature.hp = creature.full = 1
    return bool(creature.active("win-ties", now))


def is_too_large(one, person=PERSON):
    return SIZES.index(one["size"]) - SIZES.index(person["size"]) >= 3


@cache
def opposed(net):
    """The chances of a win, a tie and a loss."""
    margins = [ours + net - theirs for ours, theirs in product(TWO_DICE, repeat=2)]
    counts = sum(n > 0 for n in margins), margins.count(0), sum(n < 0 for n in margins)
    return tuple(Fraction(count, len(margins)) for count in counts)


def check(total, one, player=PERSON, now=None):
    """For a player who adds `total` in all."""
    win, tie, lose = opposed(total - bonus(one, player, now))
    return (win, 0, lose + tie) if wins_ties(one, now) else (win, tie, lose)


def run_of(length, check_in, ties, *, until_loss=True):
    """The chance of so many wins running. `check_in` gives each round's check."""
    going, done = [1.0] + [0.0] * (length - 1), 0.0
    for now in range(1, 60):
        win, tie, _ = map(float, check_in(now))
        done += going[-1] * win
        after = [0.0, *(chance * win for chance in going[:-1])]
        for run, chance in enumerate(going):
            if ties == "keep" or until_loss:
                after[run if ties == "keep" else 0] += chance * tie
        going = after
    return Fraction(done)


def broken(book, total, mount, rider=PERSON):
    return run_of(3, lambda now: check(total, mount, rider, now=now), book.rulings.get("ties"))


def changes_the_check(one):
    kinds = "add-to-check", "win-ties"
    return names_of_traits(one, lambda effect: "when" in effect and effect["effect"] in kinds)


def size_notes(one):
    if is_too_large(one):
        return ["No person can start a grapple on it."]
    return [f"A person adds +{edge} for size."] if (edge := bonus(PERSON, one)) else []


def check_notes(one):
    """What a player must know to look up their total."""
    edge, names = bonus(PERSON, one), changes_the_check(one)
    notes = {
        "The player's Str bonus counts as a minus.": having(one, "reverse-strength"),
        f"The player adds +{edge} for size.": edge,
        f"Not counting {listed(names)}.": names,
    }
    return " ".join(note for note, applies in notes.items() if applies)


def check_table(places):
    nets, labels = range(-6, 7), ("You win", "Tie", "You lose")
    figures = zip(*([per_hundred(p, places) for p in opposed(net)] for net in nets), strict=True)
    body = [[label, *row] for label, row in zip(labels, figures, strict=True)]
    return [["Net bonus", *map(signed, nets)], *body]


def by_bonus(book, one):
    totals = range(-2, 5) if having(one, "reverse-strength") else range(-1, 6)
    wins, ties, losses = zip(*(check(total, one) for total in totals), strict=True)
    table = {"Player wins": wins}
    if one["str"] > 0:
        table["…with Chuko"] = [check(total, one, KNOWER)[0] for total in totals]
    table |= {"Tie": ties, "It wins": losses}
    if one.get("rideable") and not is_too_large(one):
        table["Mount broken"] = [broken(book, total, one) for total in totals]
        if one["str"] > 0:
            table["Broken, with Chuko"] = [broken(book, total, one, KNOWER) for total in totals]
    body = [[label, *map(per_hundred, row)] for label, row in table.items()]
    return [["Total bonus", *map(signed, totals)], *body]


# Whole fights.


@cache
def _fought(question):
    party, foes, rulings, tactics = json.loads(question)
    sides = ([from_sheet(one, None) for one in side] for side in (party, foes))
    return fight(*sides, rulings=Rulings().changed(rulings), **tactics)


def fought(book, party, foes, **tactics):
    return _fought(json.dumps([party, foes, book.rulings, tactics]))


def on_a_page(result):
    """Each outcome's chance, with a flight counted as a win."""
    chances = Counter(result.outcomes)
    chances["party_wins"] += chances.pop("foe_flees", 0)
    return +chances


def wins(result):
    return on_a_page(result)["party_wins"]


def duels(book, one):
    return {who["name"]: fought(book, [who], [one]) for who in book.yardsticks}


def middle(book):
    return book.yardsticks[len(book.yardsticks) // 2]


def party_of(book, count, one):
    return fought(book, [middle(book)] * count, [one])


def match(book, one):
    """The fewest of the middle yardstick who win half the time, or None."""
    each = ((n, wins(party_of(book, n, one))) for n in range(1, 9))
    return next((count for count, chance in each if 2 * chance >= 1), None)


def parties(book, one):
    """The last four sizes, up to a sure win, or to the match or four if that comes sooner."""
    if is_too_large(one, middle(book)):
        return {1: party_of(book, 1, one)}
    most = max(match(book, one) or 8, 4)
    each = ((n, wins(party_of(book, n, one))) for n in range(2, most))
    last = next((count for count, chance in each if 5 * chance >= 4), most)
    return {count: party_of(book, count, one) for count in range(max(1, last - 3), last + 1)}


def party_figures(book, one):
    """By each heading, the figure for each size of party."""
    fights = parties(book, one).values()
    chances = {"They win": list(map(wins, fights))}
    chances["Someone lost"] = [1 - result.losses.get(0, 0) for result in fights]
    return {title: list(map(percent, row)) for title, row in chances.items()}


def party_columns(book, one):
    head = [middle(book)["name"], *(f"×{count}" for count in parties(book, one))]
    return [head, *([title, *row] for title, row in party_figures(book, one).items())]


def danger(book, one):
    if 100 * wins(party_of(book, 1, one)) >= 85:
        return "Nuisance"
    return {1: "Hazard", 2: "Menace", 3: "Killer"}.get(match(book, one), "Terror")


def mildness(book, one):
    """Sorts from the mildest up."""
    count = match(book, one)
    return count or 9, -wins(party_of(book, count or 8, one))


def verdict(book, one):
    count, name = match(book, one), middle(book)["name"]
    if not count and is_too_large(one, middle(book)):
        return f"More than a match for any party, since no {name} can pile on."
    return f"A match for {count} × {name}." if count else f"More than a match for 8 × {name}."


def not_counting(*sheets):
    names = [
        trait["name"]
        for one in sheets
        for trait in one["traits"].values()
        if trait["effects"] in ([], [{"effect": "drag"}])
    ]
    return f"Not counting {listed(names)}." if names else ""


def getting_away(book, one):
    alive = "escaped", "party_wins", "foe_flees"
    figures = [
        f"{who['name']} {percent(fought(book, [who], [one], tactic='escape').chance(*alive))}"
        for who in book.yardsticks
    ]
    return f"Gets away alone: {', '.join(figures)}. {not_counting(one)}".strip()
