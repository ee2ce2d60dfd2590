"""The sheet's table of net bonuses, from which any check of a fight can be read with no sum."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

from jorune.engine.creature import Statblock
from jorune.engine.effects.abilities import Abilities
from jorune.engine.effects.conditions import Calendar, Hurt, Now
from jorune.engine.effects.effect import Alters
from jorune.engine.rules.check import bonus
from jorune.engine.rules.grapple.lineup import able_to_join
from jorune.engine.rules.grapple.matchup import Matchup
from jorune.publish.views import gm_aids
from jorune.text.catalogue import Catalogue
from jorune.text.effects import conditions
from jorune.text.numbers import signed

# Up to this many piles each get a column. More share them, by the difference between the sides.
MOST_PILES = 8
MOST_COLUMNS, MOST_SITUATIONS = 16, 4


@dataclass(frozen=True)
class Nets:
    """A fight's net bonuses: rows of headings, and groups of a title and a row for each member."""

    keys: list[tuple[str, ...]]
    groups: list[tuple[str, list[tuple[str, ...]]]]
    note: str


def _situations(say: Catalogue, one: Statblock) -> Iterator[tuple[str, Abilities | None]]:
    """Yield the name of each way that its check can stand, with its abilities then."""
    changing = [x for x in one.sources if x.effect.has_condition and x.effect.acts_in_ride]
    # These hold as most fights begin, so the figures without them must not pass for the usual ones.
    usual = (x.name for x in changing if not x.effect.when or x.effect.when.allies)
    lacking = say.listed(dict.fromkeys(usual))
    yield say("session.without", name=one.name, traits=lacking) if lacking else one.name, None
    whens = [x.effect.when for x in changing if x.effect.when]
    calendar = Calendar.of(whens)
    rounds = range(1, calendar.settled_by + calendar.period + 1)
    # One round serves for all those in which the same conditions would hold.
    rounds_only = [replace(when, hurt=None, allies=None) for when in whens]
    kinds = {tuple(x.holds(Now(n, Hurt.NONE)) for x in rounds_only): n for n in reversed(rounds)}
    allies = sorted({0, *(when.allies or 0 for when in whens)})
    named = frozenset(x.effect.unless for x in changing if x.effect.unless)
    faced = dict.fromkeys([frozenset[str](), *(frozenset([x]) for x in sorted(named)), named])
    hurts, seen = (Hurt.NONE, Hurt.SOME, Hurt.HALF), {tuple[str, ...]()}
    moments = product(hurts, sorted(kinds.values()), (False, True), allies, faced)
    for now in (Now(number, hurt, lost, count, ids) for hurt, number, lost, count, ids in moments):
        holding = tuple(
            say("session.condition", trait=name, condition=", ".join(conditions(say, effect)))
            for _, name, _, effect in changing
            if effect.holds(now)
        )
        if holding not in seen:
            seen.add(holding)
            yield (
                say("session.while", name=one.name, traits=say.listed(holding)),
                one.abilities(now),
            )


def _headings(say: Catalogue, members: int, foes: int) -> tuple[list[tuple[str, ...]], list[int]]:
    """Return the rows of headings, and what the numbers standing add to each column."""

    def pile(party: int, against: int) -> str:
        return say("session.pile", party=party, foes=against) if 1 <= party <= members else ""

    piles = list(product(range(members, 0, -1), range(foes, 0, -1)))
    if len(piles) <= MOST_PILES or 1 in (members, foes):
        return [(say("session.nets"), *(pile(*one) for one in piles))], [a - b for a, b in piles]
    edges = list(range(members - 1, -foes, -1))
    return [
        (say("session.nets") if left == foes else "", *(pile(left + edge, left) for edge in edges))
        for left in range(foes, 0, -1)
    ], edges


def net_bonuses(say: Catalogue, party: Sequence[Statblock], pack: Sequence[Statblock]) -> Nets:
    """Return each member's net bonus with Strength and with Agility, against each leading foe."""
    members, foes = ([one.as_played() for one in side] for side in (party, pack))
    able = able_to_join(members, foes)
    # If none can join, any one may be seized, and then has no help.
    members, most_standing = list(able or members), len(able) or 1
    counted = min(len(foes), MOST_COLUMNS + 1 - most_standing)
    keys, edges = _headings(say, most_standing, counted)
    leaders = list(dict.fromkeys(foes))
    notes = [say("session.read-down")] * (len(keys) > 1)
    notes += [say("session.beyond", count=counted)] * (counted < len(foes))

    def situations(one: Statblock) -> list[tuple[str, Abilities | None]]:
        found = list(islice(_situations(say, one), MOST_SITUATIONS + 1))
        if len(found) <= MOST_SITUATIONS:
            given = [
                x.name for x in one.sources if x.effect.trigger and x.effect.alters == Alters.CHECK
            ]
            notes.extend(say("session.given-not-in-nets", traits=name) for name in given)
            return found
        notes.append(gm_aids.changes_to_check(say, one, "session.not-in-nets"))
        return found[:1]

    def rows(foe: Statblock, its_moment: Abilities | None) -> Iterator[tuple[str, ...]]:
        for member in Matchup(tuple(members), (foe,), foe.rulings).lineup:
            theirs = bonus(foe, member, abilities=its_moment).total
            by_agility = replace(member, strength=-gm_aids.MOST_BONUS - 1)
            for name, now in situations(member):
                ours = (
                    bonus(member, foe, abilities=now),
                    bonus(by_agility, foe, nimble=True, abilities=now),
                )
                yield name, *("/".join(signed(n.total - theirs + e) for n in ours) for e in edges)

    leads = ((foe, *situation) for foe in leaders for situation in situations(foe))
    groups = [(say("session.against", name=name), list(rows(foe, now))) for foe, name, now in leads]
    if len(groups) == 1:
        groups = [("", groups[0][1])]
    return Nets(keys, groups, " ".join(dict.fromkeys(notes)))
