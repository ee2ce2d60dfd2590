"""Finding a habitat that is most likely another one mistyped."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from jorune.model.creature import Creature
from jorune.text.names import folded, slug

# Shorter words that differ by a letter, such as Fen and Den, are most often meant to.
SHORTEST_WORD = 5


def _less_a_letter(habitat: str) -> set[str]:
    """Two names that share one of these have a letter added, changed or moved between them."""
    name = folded(habitat)
    return {name, *(name[:n] + name[n + 1 :] for n in range(len(name)))}


def _differ_in_a_long_word(one: str, other: str) -> bool:
    words = set(slug(one).split("-")) ^ set(slug(other).split("-"))
    longest = max(map(len, words), default=0)
    return all(word.isalpha() for word in words) and longest >= SHORTEST_WORD


def mistyped(creatures: Sequence[Creature]) -> Iterator[tuple[Creature, str, str]]:
    """Yield each creature that alone has some habitat, that habitat, and one a slip away."""
    counts = Counter(name for one in creatures for name in set(map(folded, one.habitat)))
    spellings = {folded(habitat): habitat for one in creatures for habitat in one.habitat}
    owners = {folded(habitat): one for one in creatures for habitat in one.habitat}
    known: dict[str, list[str]] = defaultdict(list)
    for name, count in sorted(counts.items(), key=lambda pair: (-pair[1], pair[0])):
        habitat = spellings[name]
        near = (other for key in sorted(_less_a_letter(habitat)) for other in known[key][:9])
        slips = (other for other in near if _differ_in_a_long_word(other, habitat))
        if count == 1 and (meant := next(slips, "")):
            yield owners[name], habitat, meant
        for key in _less_a_letter(habitat):
            known[key].append(habitat)
