"""The game's facts in words, the same on the terminal, the page and the web."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from jorune.engine.creature import Statblock
from jorune.engine.dice.estimated import PLAYS
from jorune.engine.dice.roll import Roll
from jorune.engine.effects.abilities import Finisher
from jorune.engine.odds.ratings import Rating
from jorune.engine.rules.check import Bonus
from jorune.engine.rulings import Rulings, Swallowing
from jorune.engine.trait import Trait
from jorune.model.creature import Creature
from jorune.text import numbers
from jorune.text.catalogue import Catalogue, english
from jorune.text.numbers import signed


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def traits_in_play(grapplers: Iterable[Statblock]) -> list[Trait]:
    """Return the traits of these, and of any creature that they can summon."""
    everyone = [each for one in grapplers for each in one.with_its_summons]
    traits: dict[str, Trait] = {}
    for trait in (trait for one in everyone for trait in one.traits):
        traits.setdefault(trait.id, trait)
    named = {effect.unless for trait in traits.values() for effect in trait.effects}
    return [replace(x, is_named=True) if x.id in named else x for x in traits.values()]


def stand_ins(grapplers: Iterable[Statblock]) -> list[str]:
    """Name the traits for which simpler effects stand in, in the odds."""
    return list(
        dict.fromkeys(
            one.name for one in traits_in_play(grapplers) if one.approximate and one.in_odds
        )
    )


def for_odds_of(say: Catalogue, *grapplers: Statblock) -> Catalogue:
    """Return the catalogue for these grapplers' odds, which marks them if they are rough."""
    return say.roughly() if stand_ins(grapplers) else say


def rough_note(say: Catalogue, grapplers: Iterable[Statblock]) -> str:
    names = stand_ins(grapplers)
    return say("rough.note", mark=say("rough.mark"), traits=say.listed(names)) if names else ""


def roughly(say: Catalogue, figure: object) -> str:
    return numbers.rough(str(figure), say("rough.mark")) if say.is_rough else str(figure)


def group(say: Catalogue, foes: Iterable[Statblock]) -> str:
    """Name some foes, with the number of each kind."""
    counts = Counter(foe.name for foe in foes).items()
    return ", ".join(say("copies", count=n, name=name) if n > 1 else name for name, n in counts)


def estimate_note(say: Catalogue, has_an_estimate: object = True) -> str:
    count = f"{PLAYS:,}".replace(",", say("thousands-mark"))
    return say("estimate.note", count=count) if has_an_estimate else ""


def estimated_if(say: Catalogue, is_estimated: bool, words: str) -> str:
    """Mark words that rest on an estimate, and can have no margin of their own."""
    return say("estimate.words", words=words) if is_estimated else words


def danger(say: Catalogue, rating: Rating) -> str:
    return estimated_if(say, rating.danger_is_estimated, say(f"danger.{rating.danger}"))


def _marked(say: Catalogue, figure: str) -> str:
    marks = {ord("."): say("decimal-mark"), ord(","): say("thousands-mark")}
    return roughly(say, figure.translate(marks))


def decimal(say: Catalogue, number: Fraction, places: int = 1) -> str:
    return _marked(say, numbers.decimal(number, places))


def hundredths(say: Catalogue, chance: Fraction, places: int = 0) -> str:
    """Write a percentage without its sign, for a table whose heading has the sign."""
    return _marked(say, numbers.percent(chance, places, ""))


def percent(say: Catalogue, chance: Fraction, places: int = 0) -> str:
    return say("percent", number=hundredths(say, chance, places))


def mean_rounds(say: Catalogue, mean: Fraction | None, places: int = 1) -> str:
    return say("none") if mean is None else decimal(say, mean, places)


def roll(say: Catalogue, dice: Roll | None, article: str = "") -> str:
    """Write a roll as a page prints it, with any rounding or minimum that its notation omits."""
    if dice is None:
        return say("none")
    text = str(dice).removeprefix(f"{dice.keep} of ").replace("-", "−")
    if dice.keep != "all":
        text = say(f"roll.{article}{dice.keep}", dice=text)
    notes = [say("roll.round-up")] if dice.divisor > 1 else []
    if dice.can_fall_under_one:
        notes.append(say("roll.at-least-one"))
    return f"{text} ({', '.join(notes)})" if notes else text


def check_roll(bonus: Bonus) -> str:
    return f"2d6{signed(bonus.total)}"


def check_reasons(say: Catalogue, bonus: Bonus) -> str:
    reasons = [
        say(f"bonus.{part.reason}", trait=part.trait, amount=signed(part.amount))
        for part in bonus.parts
    ]
    if bonus.wins_ties:
        reasons.append(say("bonus.wins-ties"))
    return ", ".join(reasons)


def check_line(say: Catalogue, bonus: Bonus) -> str:
    return f"{check_roll(bonus)}: {check_reasons(say, bonus)}"


def hit_points(say: Catalogue, creature: Statblock) -> str:
    if creature.hp_left:
        return f"{creature.hp_left}/{creature.hp}"
    return str(creature.hp or roll(say, creature.hd.roll))


def hit_dice(creature: Statblock) -> str:
    return str(creature.hd.canonical).replace("-", "−").replace("1/2", "½")


def stats(say: Catalogue, creature: Statblock) -> dict[str, tuple[str, str]]:
    """Return each stat's label and value, by its key in a file."""
    values = {
        "hd": hit_dice(creature),
        "ac": say(f"armour.{creature.ac}"),
        "str": signed(creature.strength),
        "agl": signed(creature.agility),
        "size": size(say, creature),
        "move": str(creature.move),
        "morale": str(creature.morale),
    }
    return {key: (say(f"stat.{key}"), value) for key, value in values.items()}


def size(say: Catalogue, creature: Statblock) -> str:
    return say(f"size.{creature.size}")


def bare_statline(say: Catalogue, creature: Statblock) -> str:
    """Write a statline without the name, in the source's first spelling with real minus signs."""
    figures = [
        say("stat.and-word", label=label, value=value)
        if key in ("ac", "size")
        else label + value.replace("½", "1/2")
        for key, (label, value) in stats(say, creature).items()
    ]
    if creature.traits:
        names = ", ".join(trait.name for trait in creature.traits)
        figures.append(say("labelled", label=say("stat.special"), value=names))
    return " ".join(figures)


def statline(say: Catalogue, creature: Statblock) -> str:
    return f"{creature.name} {bare_statline(say, creature)}"


def left_out(say: Catalogue, grapplers: Iterable[Statblock]) -> list[str]:
    """Return one sentence for each trait that the odds leave out, in part, or take roughly."""
    notes = []
    for trait in traits_in_play(grapplers):
        parts = [say(why.key) for effect in trait.effects if (why := effect.left_out())]
        if not trait.in_odds:
            notes.append(say("left-out.whole", trait=trait.name))
        elif trait.approximate:
            notes.append(say("rough.trait", trait=trait.name))
        elif parts:
            notes.append(say("left-out.part", trait=trait.name, part=say.listed(parts)))
    return notes


def fate_of_victim(say: Catalogue, foes: Iterable[Statblock]) -> str:
    return fate(say, finishers_of(foes))


def finishers_of(foes: Iterable[Statblock]) -> list[Finisher]:
    return [x for foe in foes for one in foe.with_its_summons for x in one.abilities().finishers]


def fate(say: Catalogue, finishers: Sequence[Finisher]) -> str:
    """Name the outcome `swallowed`, since a trait may take its victim in some other way."""
    if all(finisher.swallows for finisher in finishers):
        return say("fate.swallowed")
    traits = dict.fromkeys(finisher.trait for finisher in finishers)
    return say("fate.taken", trait="/".join(traits))


def rulings_in_force(say: Catalogue, rulings: Rulings) -> str:
    dice = ", ".join(
        say("rulings.die", name=say(f"dice.{name}"), roll=roll(say, one))
        for name, one in rulings.dice.items()
    )
    choices = [say(f"rulings.ties-{rulings.ties}"), say(f"rulings.{rulings.damage_order}")]
    choices += [say("rulings.swallow-ends")] if rulings.swallow == Swallowing.ENDS else []
    return say("clause-mark").join([*choices, dice])


def reworded(say: Catalogue, key: str, text: str) -> str:
    """Return the catalogue's phrase for `text`, but only if that still reads as we shipped it."""
    return say.phrases[key] if english().phrases.get(key) == text else text


def translated_trait(say: Catalogue, trait: Trait) -> Trait:
    return replace(
        trait,
        name=reworded(say, f"trait.{trait.id}.name", trait.name),
        text=reworded(say, f"trait.{trait.id}.text", trait.text),
        ruling=reworded(say, f"trait.{trait.id}.ruling", trait.ruling),
    )


def translated(say: Catalogue, creature: Creature) -> Creature:
    """Return a creature with any shipped name and traits in the catalogue's language."""
    if say.phrases == english().phrases:
        return creature
    name = reworded(say, f"character.{creature.id}", creature.name)
    traits = [translated_trait(say, trait) for trait in creature.traits]
    return replace(creature.with_traits(traits), name=name)
