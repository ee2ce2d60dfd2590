"""A GM's player characters. A party is never printed in the bestiary or the web edition."""

from dataclasses import dataclass

from jorune.model.creature import Creature

# What a member is, unless its file says otherwise.
# Armour, move and morale are placeholders: no odds depend on them, and no card prints them.
A_PERSON = {"size": "M", "weapon": "close", "ac": "none", "move": 12, "morale": 7}


@dataclass(frozen=True)
class Party:
    id: str
    name: str
    members: tuple[Creature, ...]
