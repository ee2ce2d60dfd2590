"""Views of a party: its members, for their cards and for the GM's sheet."""

from dataclasses import dataclass

from jorune.engine.rules.damage import damage
from jorune.model.creature import Creature
from jorune.publish.secrets import without_secret_traits
from jorune.publish.views import gm_aids
from jorune.publish.views.creature import TraitView, trait_view
from jorune.publish.views.medium import Medium
from jorune.publish.views.pieces import Labelled, Tracker
from jorune.text import phrases
from jorune.text.catalogue import Catalogue
from jorune.text.numbers import signed

# More hit points than this are written down rather than ticked off.
MOST_BOXES = 60


@dataclass(frozen=True)
class HitPoints:
    """Hit points as words, and as a number of boxes to tick.

    Rolled hit points get boxes for the highest roll, and those not needed are struck out.
    """

    words: str
    boxes: int
    is_rolled: bool


@dataclass(frozen=True)
class MemberView:
    """A member of a party, ready to print."""

    id: str
    name: str
    size: str
    weapon: str
    strength: str
    agility: str
    morale: str
    hit_points: HitPoints
    wound: str
    automatic: str
    throw: str
    damage: tuple[Labelled, ...]
    traits: tuple[TraitView, ...]
    trackers: tuple[Tracker, ...]
    facts: tuple[Labelled, ...]
    image: str


def hit_points(say: Catalogue, creature: Creature) -> HitPoints:
    most = creature.hp or creature.hd.span[1]
    boxes = most if most <= MOST_BOXES else 0
    return HitPoints(phrases.hit_points(say, creature), boxes, not creature.hp)


def member_view(member: Creature, medium: Medium, *, for_players: bool) -> MemberView:
    """Return a member's view. With `for_players`, secret traits are not named.

    The figures are still true, even where they come from a secret trait.
    """
    say, member = medium.say, phrases.translated(medium.say, member).as_played()
    dealt = damage(member.abilities(), member.rulings)
    medium = medium.as_players_see_it if for_players else medium
    seen = without_secret_traits(member) if for_players else member
    added = sum(amount for _, amount in member.abilities().check_bonuses)
    return MemberView(
        id=member.id,
        name=member.name,
        size=phrases.size(say, member),
        weapon=say(f"weapon.{member.weapon}"),
        strength=f"2d6{signed(member.strength + added)}",
        agility=f"2d6{signed(member.agility + added)}",
        morale=f"{say('stat.morale')} {member.morale}" if member.has_morale else "",
        hit_points=hit_points(say, member),
        wound=gm_aids.damage_lines(say, member)[0].value,
        automatic=phrases.roll(say, dealt.automatic) if dealt.automatic else "",
        throw=phrases.roll(say, dealt.throw) if dealt.throw else "",
        damage=gm_aids.damage_lines(say, member),
        traits=tuple(trait_view(trait, medium) for trait in seen.traits),
        trackers=tuple(gm_aids.trait_trackers(say, seen)),
        facts=tuple(Labelled(*fact) for fact in member.facts),
        image=medium.url(member.image),
    )
