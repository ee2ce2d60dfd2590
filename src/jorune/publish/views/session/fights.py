"""Tonight's fights, as the GM's sheet prints them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from markupsafe import Markup, escape

from jorune.engine.creature import stand_in
from jorune.engine.effects.holding import Drag
from jorune.engine.effects.presence import Summon
from jorune.engine.odds.fight import Prospect, prospect_or_estimate
from jorune.engine.odds.one_round import first_check
from jorune.engine.odds.questions import EVERY_TACTIC, Question
from jorune.engine.rules.check import can_start, morale_holds
from jorune.engine.rules.grapple.lineup import able_to_join
from jorune.engine.rules.grapple.matchup import MOST_A_SIDE, Matchup, Outcome
from jorune.engine.rules.grapple.state import Blow
from jorune.engine.rules.grapple.steps import Event
from jorune.engine.rules.grapple.tactics import BINDING, FoeTactic, Tactic, taken_after
from jorune.engine.rules.ride import RideOutcome, ride
from jorune.engine.rulings import Swallowing
from jorune.model.creature import Creature
from jorune.model.party import Party
from jorune.publish.views import charts, gm_aids
from jorune.publish.views.creature import CreatureView
from jorune.publish.views.pieces import FORBIDDEN, Table, Tracker
from jorune.publish.views.session.nets import Nets, net_bonuses
from jorune.publish.views.session.party import HitPoints, hit_points
from jorune.publish.views.session.table_link import TableLink, table_link
from jorune.publish.views.template_data import TemplateData
from jorune.text import phrases
from jorune.text.catalogue import Catalogue
from jorune.text.story import outcome_key

Side = Sequence[Creature]


@dataclass(frozen=True)
class SheetFoe:
    """One kind of foe in a fight. `riders` and `fall` are for a mount.

    Beside the `copies` that start the fight, so many more may be `summoned`.
    """

    creature: CreatureView
    copies: int
    hit_points: HitPoints
    habits: list[str]
    trackers: tuple[Tracker, ...]
    riders: Table | None
    fall: str
    summoned: int = 0


@dataclass(frozen=True)
class SheetFight:
    """One fight. `kinds` has each kind of foe, best first, and `creature` is the one that leads.

    `title` is its room's, if it has one. `fresh` has the chances that the unhurt party wins by
    wounding, and that it loses someone.
    """

    title: str
    foes: str
    fresh: tuple[str, ...]
    creature: CreatureView
    kinds: list[SheetFoe]
    checks: Nets
    odds: Table | None
    ignoring: str
    remark: Markup
    coils: bool
    takes_victims: bool
    has_abilities: bool
    link: TableLink | None


def _questions(members: Side, foes: Side) -> dict[str, Question]:
    """Return a question for each tactic that applies, and for what else these foes may do.

    They are keyed by the phrase that names each row.
    """
    asked = Question(members, foes, EVERY_TACTIC)
    questions = {str(one.tactic): replace(asked, tactic=one.tactic) for one in asked.matchups()}
    if any(_may_coil(members, foe, foes) for foe in foes):
        questions["coil"] = replace(questions[Tactic.WOUND], foe_tactic=FoeTactic.COIL)
    return questions


def _may_coil(members: Side, foe: Creature, foes: Side) -> bool:
    return foe.abilities().coils and len(able_to_join(members, foes)) > 1


def _called(data: TemplateData, foes: Side) -> list[Creature]:
    """Return the book's creatures that these foes can summon, each as often as it can come."""
    known = {one.id: one for one in data.medium.creatures}
    summonses = ((foe, x) for foe in foes for x in foe.as_played().effects if isinstance(x, Summon))
    ids = ((x.summoned or foe).id for foe, x in summonses for _ in range(x.count * x.times))
    return [known[id] for id in islice(ids, MOST_A_SIDE) if id in known]


def _take_victims(members: Side, foes: Side) -> bool:
    everyone = (one for foe in foes for one in foe.with_its_summons)
    return any(taken_after(foe, member) for foe in everyone for member in members)


def _odds(say: Catalogue, answers: dict[str, Prospect]) -> Table:
    outcomes = [kind for kind in Outcome if any(x.shown(kind) for x in answers.values())]
    rows = []
    for key, answer in answers.items():
        chances = map(answer.shown, outcomes)
        cells = [phrases.percent(say, p) if p or answer.estimate else "–" for p in chances]
        cells.append(phrases.percent(say, answer.someone_is_lost))
        rows.append((say(f"session.tactic.{key}"), *cells))
    routs = (x.chance(Outcome.DRIVEN_OFF) for key, x in answers.items() if key not in BINDING)
    only_captors = not any(routs)
    titles = (say(outcome_key("session", kind, captors=only_captors)) for kind in outcomes)
    head = say("session.tactic"), *titles, say("chart.loss")
    return Table(head, tuple(rows))


def _habits(say: Catalogue, foe: Creature, *, may_coil: bool) -> list[str]:
    """Say what the foe does on a win, by asking the rules what follows when two lose to it."""
    then = first_check(Matchup((stand_in(),) * 2, (foe.as_played(),), foe.rulings)).lose
    if isinstance(then, Event):
        return [say("session.it-holds"), *[say("session.it-coils")] * may_coil]
    (wound,) = then.pending
    assert isinstance(wound, Blow)
    habits = [say("session.it-wounds-all" if len(wound.targets) > 1 else "session.it-wounds")]
    # Nothing tells whether a trait of prose needs a hold, so none is named.
    if idle := [name for _, name, _, effect in foe.sources if isinstance(effect, Drag)]:
        habits.append(say("session.may-immobilize", traits=say.listed(idle)))
    elif any(not one.in_odds or one.approximate for one in foe.traits):
        habits.append(say("session.may-hold"))
    return habits + [say("session.it-coils")] * may_coil


def _riders(say: Catalogue, members: Side, mount: Creature) -> Table:
    """Return each member's chance to break a mount: alone, and helped by all who can join."""
    able = [member for member in members if can_start(member, mount)]
    helpers = list(dict.fromkeys([0, max(0, len(able) - 1)]))

    def chance(rider: Creature, helping: int) -> str:
        broken = ride(rider, mount, helping, mount.rulings).outcomes[RideOutcome.BROKEN]
        odds = phrases.for_odds_of(say, rider, mount)
        return phrases.percent(odds, broken) if rider in able else FORBIDDEN

    titles = [say("session.alone-rider"), say("session.helped-rider")][: len(helpers)]
    rows = tuple((one.name, *(chance(one, count) for count in helpers)) for one in members)
    return Table((say("session.riders", name=mount.name), *titles), rows)


def _kind(data: TemplateData, members: Side, foe: Creature, foes: Side) -> SheetFoe:
    say, may_coil = data.say, _may_coil(members, foe, foes)
    tramples = phrases.percent(say, morale_holds(foe.morale))
    return SheetFoe(
        creature=data.by_id[foe.id],
        copies=foes.count(foe),
        hit_points=hit_points(say, foe),
        habits=_habits(say, foe, may_coil=may_coil),
        # A pack can't be captured.
        trackers=gm_aids.trackers(say, foe)
        if len(foes) == 1
        else tuple(gm_aids.trait_trackers(say, foe)),
        riders=_riders(say, members, foe) if foe.rideable else None,
        fall=say("session.fall", roll=phrases.roll(say, foe.rulings.worst), tramples=tramples),
    )


def _who_fights(say: Catalogue, members: Side, foes: Side) -> list[Markup]:
    """Say who is too small to join, and whom the party has named as its lead."""
    able = able_to_join(members, foes)
    remarks = [say.html("session.named-lead", name=one.name) for one in able or members if one.lead]
    if not able:
        return [say.html("session.seized"), *remarks]
    if too_small := [one.name for one in members if one not in able]:
        remarks.append(say.html("session.stay-out", names=say.listed(too_small)))
    return remarks


def sheet_fight(data: TemplateData, party: Party, foes: Side, title: str) -> SheetFight:
    members = party.members
    say, odds, remarks = data.say, None, [data.say.html("session.too-many")]
    fresh: tuple[str, ...] = (FORBIDDEN,) * 2
    if len(foes) <= MOST_A_SIDE:
        questions = _questions(members, foes)
        answers = {key: prospect_or_estimate(x.matchup()) for key, x in questions.items()}
        marking, wounding = phrases.for_odds_of(say, *foes, *members), answers[Tactic.WOUND]
        odds = _odds(marking, answers)
        fresh = tuple(
            phrases.percent(marking, p) for p in (wounding.beaten, wounding.someone_is_lost)
        )
        stops = foes[0].rulings.swallow == Swallowing.ENDS and _take_victims(members, foes)
        remarks = [say.html("session.ends-inside")] * (stops and len(members) > 1)
        remarks += [say.html("session.captors")] * (Tactic.CAPTURE in questions)
        remarks += [say.html("odds.flight")] * any(x.all_abilities().tests_morale for x in foes)
        if any(answer.estimate for answer in answers.values()):
            remarks.append(escape(phrases.estimate_note(say)))
    remarks += _who_fights(say, members, foes)
    traits, called = phrases.traits_in_play([*foes, *members]), _called(data, foes)
    checks, settings, link = net_bonuses(say, members, [*foes, *called]), data.medium.settings, None
    unpublished = data.edition.book.unpublished_traits
    has_a_secret = any(foe.secret for foe in foes) or any(x.id in unpublished for x in traits)
    if settings.url and has_a_secret and not settings.publish_secrets:
        remarks.append(say.html("session.no-code"))
    elif settings.url:
        link = table_link(settings.url, party, foes, title, data.edition.book.creatures)
    kinds = []
    for foe in dict.fromkeys([*foes, *called]):
        kind = _kind(data, members, foe, foes)
        if foe not in foes:
            kind = replace(
                kind, trackers=tuple(gm_aids.trait_trackers(say, foe.summoning_no_one()))
            )
        kinds.append(replace(kind, summoned=called.count(foe)))
    return SheetFight(
        title=title,
        foes=phrases.group(say, foes),
        fresh=fresh,
        creature=kinds[0].creature,
        kinds=kinds,
        checks=checks,
        odds=odds,
        ignoring=charts.ignoring(say, stand_in(special=tuple(traits))),
        remark=Markup(" ").join(remarks),
        coils=any(foe.abilities().coils for foe in foes),
        takes_victims=_take_victims(members, foes),
        has_abilities=any(effect.trigger for trait in traits for effect in trait.played_effects),
        link=link,
    )
