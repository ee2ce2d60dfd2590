"""One creature in the twin's fight, made from a plain sheet."""

SIZES = "TSMLHG"
FIGHTER = {
    "hd": "1", "hp": None, "hp_left": None, "str": 0, "agl": 0, "size": "M", "morale": 7,
    "effects": (), "lead": False,
}  # fmt: skip


class Creature:
    # All that can change. `inside` is the swallower; `gulped` marks the round of the swallow.
    STATE = (
        "hp", "full", "weapon", "coiled", "inside", "gulped", "fled", "tested", "venom", "dealt",
    )  # fmt: skip

    def __init__(self, sheet, weapon):
        self.sheet = FIGHTER | {"weapon": weapon} | sheet
        self.size = SIZES.index(self.sheet["size"])
        self.weapon = self.sheet["weapon"]
        self.effects = self.sheet["effects"]
        self.hp = self.full = self.inside = self.venom = None
        self.coiled = self.gulped = self.fled = self.tested = self.dealt = False

    def stands(self):
        return self.hp > 0 and not self.fled and not self.inside

    def has(self, kind):
        return [e for e in self.effects if e["effect"] == kind]

    def active(self, kind, now):
        return [e for e in self.effects if e["effect"] == kind and self.meets(e.get("when"), now)]

    def meets(self, when, now):
        if not when:
            return True
        if now is None or not when.get("from_round", 0) <= now <= when.get("to_round", now):
            return False  # no round is given when the party is being put in order
        if when.get("hurt") == "any":
            return self.hp < self.full
        return when.get("hurt") != "half" or 2 * self.hp <= self.full

    def strength_against(self, other):
        strength = self.sheet["str"]
        return -strength if strength > 0 and other.has("reverse-strength") else strength


def standing(side):
    return [c for c in side if c.stands()]


def lead(side):
    return next((c for c in side if c.stands()), None)
