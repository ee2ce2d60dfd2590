"""Tonight's creatures."""

from collections.abc import Sequence
from dataclasses import replace

from jorune.diagnostics import Refusal, listed, quoted
from jorune.model.book import Book
from jorune.text.names import closest, folded, same_id


def _unknown(kind: str, word: str, known: list[str]) -> Refusal:
    guess = next((name for name in known if folded(word) in folded(name)), closest(word, known))
    hint = f"did you mean {quoted(guess)}?" if guess else f"it has {listed(known[:30]) or 'none'}"
    return Refusal(f"the book has no {kind} {quoted(word)}; {hint}")


def select(book: Book, ids: Sequence[str], habitats: Sequence[str] = ()) -> Book:
    """The book with only the creatures named, and those of the habitats named."""
    creatures, chosen = book.creatures.values(), set()
    for word in ids:
        found = [c.id for c in creatures if same_id(c.id) == same_id(word)]
        found = found or [c.id for c in creatures if folded(word) in (folded(c.id), folded(c.name))]
        if not found:
            raise _unknown("creature", word, list(book.creatures))
        chosen.update(found)
    for word in habitats:
        found = [c.id for c in creatures if folded(word) in map(folded, c.habitat)]
        if not found:
            raise _unknown("habitat", word, sorted({h for c in creatures for h in c.habitat}))
        chosen.update(found)
    return replace(book, creatures={c.id: c for c in creatures if c.id in chosen})
