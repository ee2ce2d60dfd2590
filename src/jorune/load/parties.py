"""Reading a party's file."""

from collections.abc import Callable, Collection
from pathlib import Path

from jorune.diagnostics import Place, quoted
from jorune.engine.creature import MOST_HD, HitDice
from jorune.load import document, folders
from jorune.load.creatures import CreatureFields, CreatureReader
from jorune.model.creature import Creature
from jorune.model.party import A_PERSON, Party
from jorune.text.names import slug


def read_party(
    path: Path,
    root: Path,
    reader: CreatureReader,
    extended: Callable[[str, Place], CreatureFields],
    taken: Collection[str],
) -> Party | None:
    """Read a party, or return None if it is faulty.

    `extended` gives the creature that a member starts from. `taken` has the ids of the book's
    creatures.
    """
    read = document.read(path, "party")
    reader.report.extend(read.report)
    members: list[Creature | None] = []
    ids: set[str] = set()
    has_a_lead = any(one.get("lead") for one in read.values.get("members", ()))
    for number in range(len(read.values.get("members", ()))):
        own = read.within("members", number)
        parent = CreatureFields(dict(A_PERSON))
        if "extends" in own.values:
            parent = extended(own.values["extends"], own.place("extends"))
        found = reader.fields(own, parent, [path.parent, root])
        if "hd" not in found.fields and found.sound:
            found.fields["hd"] = _dice_for(found.fields["hp"])
        name = own.values.get("name", "")
        member_id = slug(name) or f"member-{number + 1}"
        if member_id in ids:
            problem = f"two members are called {quoted(name)}"
            reader.report.error(own.place("name"), "duplicate-id", problem, "rename one of them")
            found.sound = False
        elif member_id in taken:
            problem = f"on the command line, {quoted(member_id)} means the creature of that id"
            remedy = f"rename one of them, or write `{folders.id_of(path)}/{member_id}` for this"
            reader.report.warn(own.place("name"), "duplicate-name", problem, remedy)
        ids.add(member_id)
        if own.values.get("lead") and any(one and one.lead for one in members):
            problem, remedy = "a party has one lead, and this is a second", "keep one of them"
            reader.report.error(own.place("lead"), "duplicate-key", problem, remedy)
            found.sound = False
        if own.values.get("lead") is False and not has_a_lead:
            problem = "`lead: false` keeps no one back: whoever has the best bonus still leads"
            remedy = "give `lead: true` to the one who should lead"
            reader.report.warn(own.place("lead"), "bad-value", problem, remedy, like="lead")
        members.append(reader.finish(member_id, found, own.place("name")))
    if read.report.failed or not all(members):
        return None
    return Party(folders.id_of(path), read.values["name"], tuple(filter(None, members)))


def _dice_for(hit_points: int) -> HitDice:
    """Return the hit dice with the nearest average, for the statline of a member with only `hp`."""
    return HitDice(max(1, min(MOST_HD, round(hit_points / 3.5))))
