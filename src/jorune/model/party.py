"""A GM's player characters. A party is never printed in the bestiary or the web edition."""

from dataclasses import dataclass

from jorune.model.creature import Creature

# What a member is, unless its file says otherwise.
# Armour, move and morale are placeholders, which no card prints.
A_PERSON = {"size": "M", "weapon": "close", "ac": "none", "move": 12, "morale": 7}
A_PERSON["has_morale"] = False


@dataclass(frozen=True)
class Party:
    id: str
    name: str
    members: tuple[Creature, ...]
