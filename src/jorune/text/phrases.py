"""The game's facts in words, the same on the terminal, the page and the web."""

from jorune.diagnostics import listed
from jorune.model.creature import Creature
from jorune.odds.fight import Fight
from jorune.rules.check import Bonus
from jorune.rules.damage import fate_of_victim
from jorune.rules.effects import AddToCheck, SetRoll, Trait
from jorune.rules.matchup import Matchup
from jorune.rules.rulings import DICE, Rulings
from jorune.text.numbers import decimal, signed

NOT_COMPUTED = "not computed"
OUTCOME_NAMES = {
    "party_wins": "Party wins",
    "captured": "Foe captured",
    "escaped": "Party escapes",
    "driven_off": "Party driven off",
    "stalemate": "Stalemate",
    "both_down": "Both down",
    "swallowed": "Lead swallowed",
    "foe_wins": "Foe wins",
    "broken": "Mount broken",
    "thrown_flees": "Thrown, and it flees",
    "thrown_tramples": "Thrown, and it tramples",
}
WEAPONS = {"natural": "natural weapon", "close": "close weapon", "none": "unarmed"}
MOMENTS = {
    "wound": "wound",
    "automatic": "automatic",
    "immobilize": "immobilize",
    "break": "throw",
    "melee": "melee",
}


def check_roll(bonus: Bonus) -> str:
    return f"2d6{signed(bonus.total)}"


def check_reasons(bonus: Bonus) -> str:
    return ", ".join(f"{label} {signed(amount)}" for label, amount in bonus.parts)


def check_line(bonus: Bonus) -> str:
    return f"{check_roll(bonus)}: {check_reasons(bonus)}"


def hit_points(creature: Creature) -> str:
    return str(creature.hp or creature.hd.roll.words)


def trait_dice(trait: Trait, rulings: Rulings) -> str:
    """The numbers that a trait's effects come to under these rulings."""
    parts = [
        f"{MOMENTS[effect.moment]}: {rulings.roll(effect.roll).words}"
        if isinstance(effect, SetRoll)
        else f"check: {signed(effect.bonus)}"
        for effect in trait.effects
        if isinstance(effect, SetRoll | AddToCheck)
    ]
    text = "; ".join(parts)
    return f"{text[0].upper()}{text[1:]}." if text else ""


def rulings_in_force(rulings: Rulings) -> str:
    ties = "a tie ends a run" if rulings.ties == "reset" else "a run outlasts a tie"
    order = (
        "the winner's damage lands first"
        if rulings.damage_order == "winner-first"
        else "those just dropped still deal automatic damage"
    )
    dice = ", ".join(f"{name} = {rulings.roll(name).words}" for name in DICE)
    return f"{ties}; {order}; {dice}"


def heading(matchup: Matchup, tactic: str = "") -> str:
    """`tactic` is printed in place of the party's own, as when all are compared."""
    names = [member.name for member in matchup.party]
    counts = {name: names.count(name) for name in names}
    party = listed(name if count == 1 else f"{count} × {name}" for name, count in counts.items())
    return f"{party} ({tactic or matchup.tactic}) against {matchup.foe.name} ({matchup.foe_tactic})"


def mean_rounds(fight: Fight, places: int = 1) -> str:
    return "none" if fight.mean_rounds is None else decimal(fight.mean_rounds, places)


def _armed(creature: Creature) -> str:
    return f"{creature.name} ({hit_points(creature)} hp, {WEAPONS[creature.weapon]})"


def outcome_names(foe: Creature) -> dict[str, str]:
    return OUTCOME_NAMES | {"swallowed": f"Lead {fate_of_victim(foe)}"}


def who_rolls(matchup: Matchup) -> list[str]:
    """The first round's check, for each side."""
    lead, foe = matchup.lineup[0], matchup.foe
    ours, theirs = matchup.bonuses(lead)
    helpers = len(matchup.party) - 1
    return [
        f"{_armed(lead)}{' leads and' * bool(helpers)} rolls {check_line(ours.helped(helpers))}",
        f"{_armed(foe)} rolls {check_line(theirs)}",
    ]


def hit_dice(creature: Creature) -> str:
    return str(creature.hd.canonical).replace("-", "−").replace("1/2", "½")


def typeset_statline(creature: Creature) -> str:
    """The statline with real minus signs. Hyphens in names stay hyphens."""
    figures, special, names = creature.statline.removeprefix(creature.name).partition(" Special: ")
    return creature.name + figures.replace("-", "−") + special + names
