"""Reading the text of a GitHub issue that was made with the starter's form for a creature."""

import re

from jorune.exchange.cells import as_value
from jorune.load.source import Source
from jorune.load.statline import FoundCreature

# The form's labels, in its order, with the key that each gives.
LABELS = {
    "Name": "name",
    "Hit dice": "hd",
    "Armour": "ac",
    "Strength": "str",
    "Agility": "agl",
    "Size": "size",
    "Move": "move",
    "Morale": "morale",
    "Traits": "special",
    "Weapon": "weapon",
    "Habitat": "habitat",
    "Number appearing": "appearing",
    "What the players see": "appearance",
    "What the GM knows": "description",
    "A habit for the GM to play": "habit",
    "Your name, for the credit": "credit",
    "Licence": "",
}
# GitHub keeps the choice “None” for itself, so the form has other words for it.
_CHOICES = {"Unarmoured": "none", "Unarmed": "none"}
_BLANK = ("_No response_", "No response", "")


def _headings(lines: list[str]) -> dict[str, int]:
    """Return the line of each label. They are sought from the end, as an answer may repeat one."""
    bare, found = [line.strip().removeprefix("### ") for line in lines], {}
    for label in reversed(LABELS):
        if label in bare:
            found[label] = len(bare) - 1 - bare[::-1].index(label)
            del bare[found[label] :]
    return dict(reversed(found.items()))


def read_issue(source: Source) -> list[FoundCreature]:
    """Return the creature in an issue, or none if the text is not from the form."""
    is_the_form = "Your name, for the credit" in source.text
    if not is_the_form or len(starts := _headings(source.lines)) < len(LABELS) // 2:
        return []
    entry = FoundCreature.on_line(source, min(starts.values()))
    ends = [*list(starts.values())[1:], len(source.lines)]
    for (label, start), end in zip(starts.items(), ends, strict=True):
        text, key = "\n".join(source.lines[start + 1 : end]).strip(), LABELS[label]
        line = next((n for n in range(start + 1, end) if source.lines[n].strip()), start)
        if key and text not in _BLANK:
            text = as_value(key, text)
            text = _CHOICES.get(text, text) if key in ("ac", "weapon") else text
            entry.add(key, text, (line, 0), (line, len(source.lines[line])))
        elif not key and re.search(r"\[ \]", text):
            problem = "the contributor has not agreed to the licence"
            remedy = "ask before you print it"
            entry.report.warn(source.place(line), "skipped-text", problem, remedy)
    return [entry]
