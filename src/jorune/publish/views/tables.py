"""The tables of `odds.pdf` and the screen."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from jorune.model.creature import Creature, stand_in
from jorune.odds.ratings import CROWDS, LOSSES, novice_of, yardsticks
from jorune.publish.edition import Edition
from jorune.publish.views.creature import Table
from jorune.rules.check import bonus, can_start, opposed
from jorune.rules.ride import WINS_TO_BREAK, morale_holds, run_of
from jorune.rules.rulings import DICE, Rulings
from jorune.rules.wrestling import VARIANTS, Wrestler, wrestle
from jorune.text.numbers import decimal, percent, signed
from jorune.text.phrases import NOT_COMPUTED, mean_rounds

NETS = range(-6, 7)
PLAYER_BONUSES = range(-2, 8)
RIDER_BONUSES = range(-1, 6)
PILES = [(0, (0, 0)), (3, (0, 0)), (6, (0, 0)), (5, (0, 0, 0)), (5, (3, 1, 0)), (8, (1, 1, 1, 1))]
FORBIDDEN = "—"


def _row(label: str, chances: Iterable[Fraction], places: int = 0) -> tuple[str, ...]:
    return (label, *(percent(chance, places, "") for chance in chances))


def _across(corner: str, numbers: range, rows: Mapping[str, list[Fraction]], places: int) -> Table:
    body = tuple(_row(label, chances, places) for label, chances in rows.items())
    return Table((corner, *map(signed, numbers)), body)


def check_table(places: int = 1) -> Table:
    checks = [opposed(net) for net in NETS]
    rows = {
        "You win": [check.win for check in checks],
        "Tie": [check.tie for check in checks],
        "You lose": [check.lose for check in checks],
    }
    return _across("Net bonus", NETS, rows, places)


def _runs(rulings: Rulings) -> Table:
    rows = {
        f"{word} {how}": [run_of(length, net, rulings, until_loss=again)[0] for net in NETS]
        for word, length in (("Two", 2), ("Three", 3))
        for how, again in (("at once", False), ("before a loss", True))
    }
    return _across("Net bonus", NETS, rows, 1)


def _damage(rulings: Rulings) -> Table:
    rolls = {name: rulings.roll(name) for name in DICE}
    most = max(roll.distribution.highest for roll in rolls.values())
    amounts = range(1, most + 1, -(-most // 12))
    return Table(
        ("At least", *map(str, amounts), "Mean"),
        tuple(
            (
                *_row(
                    f"{name.capitalize()}: {roll.words}",
                    map(roll.distribution.at_least, amounts),
                    1,
                ),
                decimal(roll.distribution.mean, 2),
            )
            for name, roll in rolls.items()
        ),
    )


def _by_bonus(creatures: Iterable[Creature]) -> Table:
    rows = []
    for creature in creatures:
        adds = bonus(creature, stand_in()).total
        wins = _row(signed(adds), (opposed(added - adds).win for added in PLAYER_BONUSES))
        rows.append((creature.name, *wins))
    groups = (("", 2), ("The player wins, with a bonus of", len(PLAYER_BONUSES)))
    return Table(("Creature", "It adds", *map(signed, PLAYER_BONUSES)), tuple(rows), groups)


def _duels(edition: Edition) -> list[Table]:
    """Four characters to a table, which is as many as fit across a page."""
    characters, tables = yardsticks(edition.book), []
    for first in range(0, len(characters), 4):
        rows = []
        for creature in edition.book.creatures.values():
            cells = [creature.name]
            for duel in edition.odds[creature.id].duels[first : first + 4]:
                if duel is None:
                    cells += [NOT_COMPUTED] * 3
                    continue
                chances = duel.chance("party_wins"), duel.chance(*LOSSES)
                cells += [*(percent(chance, sign="") for chance in chances), mean_rounds(duel)]
            rows.append(tuple(cells))
        names = [character.name for character in characters[first : first + 4]]
        groups = (("", 1), *((name, 3) for name in names))
        tables.append(
            Table(("Creature", *("Wins", "Lost", "Rounds") * len(names)), tuple(rows), groups)
        )
    return tables


def _crowds(edition: Edition) -> Table:
    def cell(chances: Mapping[int, Fraction | None], count: int) -> str:
        if count not in chances:
            return FORBIDDEN
        return NOT_COMPUTED if (chance := chances[count]) is None else percent(chance, sign="")

    rows = tuple(
        (creature.name, *(cell(kind, n) for kind in (odds.kills, odds.captures) for n in CROWDS))
        for creature in edition.book.creatures.values()
        for odds in [edition.odds[creature.id]]
    )
    groups = (("", 1), ("They win, wounding", len(CROWDS)), ("They capture it", len(CROWDS)))
    return Table(("Creature", *(f"×{count}" for count in CROWDS * 2)), rows, groups)


def _mounts(creatures: Iterable[Creature], rulings: Rulings) -> Table:
    rows = []
    for mount in (creature for creature in creatures if creature.rideable):
        adds = bonus(mount, stand_in()).total
        broken = [
            percent(run_of(WINS_TO_BREAK, added - adds, rulings, until_loss=True)[0], sign="")
            if can_start(stand_in(), mount)
            else FORBIDDEN
            for added in RIDER_BONUSES
        ]
        rows.append((mount.name, *broken, percent(morale_holds(mount.morale), sign="")))
    groups = (("", 1), ("Broken, by a rider with a bonus of", len(RIDER_BONUSES)), ("If thrown", 1))
    return Table(("Mount", *map(signed, RIDER_BONUSES), "Tramples"), tuple(rows), groups)


def _wrestling() -> dict[str, Any]:
    edges = range(-8, 9, 2)
    contests = [wrestle([Wrestler(edge)], Wrestler(0)) for edge in edges]
    rows = {"Wins the contest": [c.win for c in contests], "Pins": [c.pin for c in contests]}
    piles = tuple(
        _row(
            f"{signed(defender)} against {', '.join(map(signed, attackers))}",
            (wrestle([*map(Wrestler, attackers)], Wrestler(defender), v).lose for v in VARIANTS),
            1,
        )
        for defender, attackers in PILES
    )
    return {
        "duel": _across("Attacker's edge", edges, rows, 1),
        "piles": Table(("Defender against attackers", *VARIANTS), piles),
        "variants": VARIANTS,
    }


def odds_tables(edition: Edition) -> dict[str, Any]:
    book = edition.book
    return {
        "check": check_table(),
        "runs": _runs(book.rulings),
        "damage": _damage(book.rulings),
        "by_bonus": _by_bonus(book.creatures.values()),
        "duels": _duels(edition),
        "novice": novice_of(yardsticks(book)).name,
        "crowds": _crowds(edition),
        "mounts": _mounts(book.creatures.values(), book.rulings),
        "wrestling": _wrestling(),
    }
