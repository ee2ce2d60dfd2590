"""Effects as the sentences of a rulebook."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction

from jorune.engine.dice.roll import Roll
from jorune.engine.effects.abilities import Weapon
from jorune.engine.effects.conditions import When
from jorune.engine.effects.effect import Alters, Effect
from jorune.engine.effects.trigger import On, To, Trigger
from jorune.engine.phrase import Phrase
from jorune.engine.rulings import Rulings
from jorune.text import phrases
from jorune.text.catalogue import FACT, Catalogue
from jorune.text.numbers import halves, signed

_OPPONENTS = {
    On.LOSE: "winner",
    On.WOUND: "victim",
    On.IMMOBILIZE: "victim",
    On.WOUNDED: "attacker",
}


def worded(say: Catalogue, phrase: Phrase, rulings: Rulings, trait: str = "") -> str:
    """Put an effect's phrase into words, with its dice as the rulings set them."""
    facts: dict[str, object] = {"trait": trait}
    for name in phrase.facts.keys() & set(FACT.findall(say.phrases[phrase.key])):
        fact = phrase.facts[name]
        if name == "roll":
            fact = phrases.roll(say, rulings.roll(fact), "the-")
        elif isinstance(fact, Fraction):
            fact = halves(fact)
        facts[name] = signed(fact) if name == "bonus" else fact
    return say(phrase.key, **facts)


def _rounds(say: Catalogue, when: When) -> Iterator[str]:
    first, last = when.from_round, when.to_round
    if when.every:
        yield say(f"when.every.{when.every}")
    if last is None:
        yield from [say("when.from", round=first)] if first else []
    elif last == 0:
        yield say("when.opening")
    elif first == last or (last == 1 and not first):
        yield say("when.in", round=last)
    elif first:
        yield say("when.between", first=first, last=last)
    else:
        yield say("when.until", round=last)


def _spared(say: Catalogue, effect: Effect) -> str:
    name = effect.unless_name or effect.unless or ""
    return phrases.reworded(say, f"trait.{effect.unless}.name", name)


def conditions(say: Catalogue, effect: Effect) -> list[str]:
    """Return a clause for each condition under which an effect acts."""
    when = effect.when or When()
    parts = list(_rounds(say, when))
    if when.hurt:
        parts.append(say(f"when.hurt-{when.hurt}"))
    if when.allies:
        parts.append(say("when.allies" if when.allies > 1 else "when.ally", count=when.allies))
    if effect.ends_on_a_loss:
        parts.append(say("when.unbeaten"))
    if effect.unless and not (effect.trigger or effect.spares):
        parts.append(say("when.unless", trait=_spared(say, effect)))
    if (weapon := vars(effect).get("weapon")) and weapon != Weapon.NATURAL:
        parts.append(say(f"when.weapon-{weapon}"))
    return parts


def _opens_the_fight(effect: Effect) -> bool:
    """Return whether it has one use, which nothing keeps it from spending at once."""
    trigger = effect.trigger
    is_sure = trigger and trigger.on == On.ROUND and not (trigger.chance or effect.has_condition)
    return bool(is_sure and effect.times == 1 and effect.target != To.ALLIES)


def _occasion(say: Catalogue, effect: Effect, trigger: Trigger) -> list[str]:
    """Return the clauses that say when a trigger acts: its event, its conditions and its chance."""
    when, key = effect.when or When(), f"on.{trigger.on}"
    is_in_one = when.to_round and when.to_round == max(1, when.from_round) and not when.every
    if trigger.on == On.ROUND and when.every:
        event = []
    elif trigger.on == On.ROUND and is_in_one:
        event = [say("on.one-round", round=when.to_round)]
        effect = replace(effect, when=replace(when, from_round=0, to_round=None))
    elif trigger.on == On.ROUND and effect.times:
        event = [say("on.first-round" if _opens_the_fight(effect) else "on.a-round")]
    else:
        event = [say("on.run" if (trigger.after or 0) > 1 else key, after=trigger.after)]
    chance = [say("on.chance", **odds._asdict())] if (odds := trigger.odds) else []
    return event + conditions(say, effect) + chance


def _duration(say: Catalogue, effect: Effect, trigger: Trigger, rulings: Rulings) -> str:
    until = say(
        "lasts.until-they-win" if effect.target and effect.target.is_hostile else "lasts.until"
    )
    if not (span := trigger.duration):
        return until if effect.until else say("lasts.fight")
    key = "lasts.now" if trigger.on == On.ROUND else "lasts.next"
    if (roll := rulings.roll(span)) == Roll(0, modifier=1):
        return say(f"{key}-one")
    rounds = say(key, rounds=phrases.roll(say, roll, "the-"))
    return say("lasts.either", rounds=rounds, until=until) if effect.until else rounds


def _deed(say: Catalogue, effect: Effect, trigger: Trigger, rulings: Rulings) -> str:
    """Return the main clause of a trigger: who suffers what, unless they save."""
    key, facts = effect.phrase()
    if not (to := effect.target):
        return worded(say, effect.phrase(), rulings)
    save = trigger.saving
    what = worded(say, Phrase(key.replace("effect", "or" if save else "does", 1), facts), rulings)
    if effect.lasts:
        what = say("lasts", what=what, time=_duration(say, effect, trigger, rulings))
    who = say(f"to.{_OPPONENTS.get(On(trigger.on), to) if to == To.OPPONENT else to}")
    if not save:
        return say("save.none", who=who, what=what)
    if save.stat == "morale":
        return say("save.morale", who=who, what=what)
    return say("save.stat", who=who, what=what, target=save.target, stat=say(f"stat.{save.stat}"))


def _remarks(say: Catalogue, effect: Effect) -> Iterator[str]:
    """Yield the short sentences that follow an effect's own."""
    if vars(effect).get("save_halves"):
        yield say("also.halves")
    if (trigger := effect.trigger) and trigger.stacks > 1:
        yield say("also.stacks", count=trigger.stacks)
    if effect.unless and (trigger or effect.spares):
        is_a_guard = effect.alters == Alters.GUARD and not trigger
        yield say("also.pierced" if is_a_guard else "also.spared", trait=_spared(say, effect))
    if (
        trigger
        and (times := effect.times)
        and not (trigger.on == On.DROP or _opens_the_fight(effect))
    ):
        yield say("also.times" if times > 2 else f"also.times-{times}", count=times)


def sentences(say: Catalogue, effect: Effect, rulings: Rulings) -> Iterator[str]:
    if trigger := effect.trigger:
        clauses, what = _occasion(say, effect, trigger), _deed(say, effect, trigger, rulings)
    else:
        clauses, what = conditions(say, effect), worded(say, effect.phrase(), rulings)
    yield say("effect.when", effect=what, condition=", ".join(clauses)) if clauses else what
    yield from _remarks(say, effect)


def rules(say: Catalogue, effects: Iterable[Effect], rulings: Rulings) -> str:
    """Write what a trait's effects do under these rulings. What always holds comes first."""
    in_order = sorted(effects, key=lambda one: bool(one.trigger or one.has_condition))
    told = (sentence for one in in_order for sentence in sentences(say, one, rulings))
    return " ".join(f"{phrases.capitalised(one).removesuffix('.')}." for one in told if one)
