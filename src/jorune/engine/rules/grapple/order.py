"""Each side's order in a round, which says who leads and who rolls."""

from functools import cache

from jorune.engine.effects.trigger import On
from jorune.engine.rules.grapple.matchup import Matchup
from jorune.engine.rules.grapple.state import Fighter, Scene, Side, Where


class Order:
    """The order of one fight's sides. `members` is the party as its scenes list it."""

    def __init__(self, matchup: Matchup) -> None:
        self._place = cache(lambda member, foe: matchup.place(member.creature, foe.creature))
        # If the listing can't matter, the order of leading puts like members together.
        lineups = {tuple(map(id, matchup.lineup_against(foe))) for foe in matchup.all_foes}
        self.lasts_into_step_7 = On.DROP in matchup.events
        is_fixed = len(lineups) == 1 and not (matchup.members_act or self.lasts_into_step_7)
        self.members = matchup.lineup if is_fixed else matchup.party

    def set(self, scene: Scene) -> Scene:
        def placed(position: int, one: Fighter) -> Fighter:
            seat = position if one.grappler.needs_a_seat else 0
            where = one.plight.where if one.stands else Where.INSIDE
            is_as_it_was = (where, seat) == (one.began, one.seat)
            return one if is_as_it_was else one._replace(began=where, seat=seat)

        party, foes = (tuple(map(placed, range(len(x)), x)) for x in (scene.party, scene.foes))
        return scene._replace(party=party, foes=foes, facing=foes[0].grappler)

    def standing(self, scene: Scene, side: Side) -> list[int]:
        """Return the positions of those who stand, the lead first."""
        fighters = scene.side(side)
        positions = [position for position, one in enumerate(fighters) if one.stands]
        if side == Side.FOES or scene.facing is None or len(positions) == 1:
            return positions

        def rank(at: int) -> tuple[Where, object]:
            one = fighters[at]
            is_last = one.began == Where.INSIDE
            return one.began, at if is_last else self._place(one.grappler, scene.facing)

        return sorted(positions, key=rank)
