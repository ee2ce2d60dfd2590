"""One creature in the twin's fight, made from a plain sheet."""

SIZES = "TSMLHG"
FIGHTER = {
    "hd": "1", "hp": None, "hp_left": None, "str": 0, "agl": 0, "size": "M", "morale": 7,
    "effects": (), "lead": False,
}  # fmt: skip


def is_conditional(effect):
    return bool(effect.get("when") or effect.get("until") or effect.get("unless"))


class Creature:
    # All that can change. `inside` is the swallower; `gulped` marks the round of the swallow.
    STATE = (
        "hp", "full", "weapon", "coiled", "inside", "gulped", "fled", "tested", "venom", "dealt",
    )  # fmt: skip
    # What can change only in a fight with abilities. `gifts` are the lasting effects on it, and
    # `coming` those yet to take hold. `used` has a place in its list of effects for each use.
    # `lost` ends its `until: lose`, and `finished` says that it has had its turn at `drop`.
    MORE_STATE = ("gifts", "coming", "used", "lost", "finished")
    gifts = coming = used = ()
    lost = finished = False
    fight = side = summoner = None

    def __init__(self, sheet, weapon):
        self.sheet = FIGHTER | {"weapon": weapon} | sheet
        self.size = SIZES.index(self.sheet["size"])
        self.weapon = self.sheet["weapon"]
        self.effects = self.sheet["effects"]
        self.by_kind = {}
        for effect in self.effects:
            self.by_kind.setdefault(effect["effect"], []).append(effect)
        self.hp = self.full = self.inside = self.venom = None
        self.coiled = self.gulped = self.fled = self.tested = self.dealt = False

    def stands(self):
        return self.hp > 0 and not self.fled and not self.inside

    def helpless(self):
        return bool(self.gifts and self.given("helpless"))

    def allies(self):
        """The others who stand on its side."""
        side = standing(getattr(self.fight, self.side)) if self.fight else []
        return [c for c in side if c is not self]

    def opponents(self):
        """Those who stand on the other side."""
        if not self.fight:
            return []
        return standing(self.fight.foes if self.side == "party" else self.fight.party)

    def has(self, kind):
        return self.by_kind.get(kind, ())

    def foils(self, effect):
        """Whether it has the trait that the effect's `unless` names."""
        return effect.get("unless") in self.sheet.get("traits", ())

    def given(self, kind):
        """The lasting effects of one kind that are on it, once for each copy."""
        copies = [self.fight.lasting[g.number] for g in self.gifts for _ in range(g.copies)]
        return [e for e in copies if e["effect"] == kind]

    def active(self, kind, now):
        """No round is given when a side is being put in order."""
        if kind not in self.by_kind and not self.gifts:
            return []
        own = [e for e in self.has(kind) if not e.get("on") and self.holds(e, now)]
        return own + self.given(kind) if self.gifts and now is not None else own

    def holds(self, effect, now):
        """Whether the conditions of an effect with no `on` hold."""
        if not is_conditional(effect):
            return True
        if now is None or (effect.get("until") and self.lost):
            return False
        # On these two, `unless` is judged against the one who is bitten or who strikes.
        switches_off = effect.get("unless") and effect["effect"] not in ("venom", "reduce-damage")
        if switches_off and any(c.foils(effect) for c in self.opponents()):
            return False
        return self.meets(effect.get("when"), now)

    def meets(self, when, now):
        if not when:
            return True
        if now is None or not when.get("from_round", 0) <= now <= when.get("to_round", now):
            return False
        if "every" in when and (now == 0 or now % when["every"]):
            return False
        if "allies" in when and len(self.allies()) < when["allies"]:
            return False
        return "hurt" not in when or self.is_hurt(when["hurt"])

    def is_hurt(self, how):
        return {
            "none": self.hp == self.full,
            "any": self.hp < self.full,
            "above-half": 2 * self.hp > self.full,
            "half": 2 * self.hp <= self.full,
        }[how]

    def strength_against(self, other):
        strength = self.sheet["str"]
        return -strength if strength > 0 and other.has("reverse-strength") else strength


def standing(side):
    return [c for c in side if c.stands()]


def lead(side):
    for c in side:
        if c.stands():
            return c
    return None


def roller(side):
    for c in side:
        if c.stands() and not c.helpless():
            return c
    return None
