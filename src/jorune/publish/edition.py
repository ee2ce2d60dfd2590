"""One printing of a book: which creatures, on what paper, and what its templates see."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from jorune.diagnostics import listed
from jorune.model.book import Book
from jorune.model.creature import Creature
from jorune.odds.ratings import DANGERS, Prospects, yardsticks
from jorune.publish.pdf import geometry
from jorune.publish.templating import Templates
from jorune.publish.views import creature as views
from jorune.publish.views import gm_aids, silhouettes
from jorune.publish.views.creature import CreatureView, Labelled
from jorune.publish.views.theme import theme
from jorune.rules.matchup import outside_the_odds
from jorune.rules.rulings import DICE
from jorune.text import phrases
from jorune.text.markdown import prose, run_in
from jorune.text.names import slug
from jorune.text.numbers import percent, signed
from jorune.version import __version__

# An entry with less text than this fits, with its picture, on a small page or half a large one.
SHORT_ENTRY = 1000


@dataclass(frozen=True)
class Edition:
    """`book` holds only the creatures to print, and settings with the command line's laid over."""

    book: Book
    template_files: Mapping[str, tuple[str, bytes]]
    print_ready: bool = False
    # Only the creatures' own pages and cards, for the preview.
    excerpt: bool = False
    odds: Mapping[str, Prospects] = field(default_factory=dict)

    @cached_property
    def templates(self) -> Templates:
        return Templates(self.template_files)

    @property
    def page(self) -> geometry.Page:
        return geometry.bestiary_page(self.book.settings.paper, self.print_ready)

    @cached_property
    def slugs(self) -> dict[str, str]:
        """A name for each creature's anchor and files, safe and distinct on any system."""
        taken: dict[str, str] = {}
        for name in sorted(self.book.creatures, key=lambda name: (slug(name) != name, name)):
            stem = candidate = slug(name)[:60] or "creature"
            number = 1
            while candidate in taken:
                number += 1
                candidate = f"{stem}-{number}"
            taken[candidate] = name
        return {name: candidate for candidate, name in taken.items()}

    @cached_property
    def creatures(self) -> list[CreatureView]:
        return [self._view(creature) for creature in self.book.creatures.values()]

    def _view(self, creature: Creature) -> CreatureView:
        art, odds = (
            gm_aids.reversing_art(self.book.traits.values()),
            self.odds.get(creature.id),
        )
        facts = {
            "Habitat": ", ".join(creature.habitat),
            "Appearing": creature.appearing,
            **{way.capitalize(): str(speed) for way, speed in creature.speeds},
        }
        texts = [creature.appearance, creature.description, creature.habit]
        texts += [f"{trait.name:30}{trait.text}" for trait in creature.traits]
        length = sum(
            len(text) + 60 * text.count("\n\n") + 40 * text.count("\n- ") for text in texts
        )
        return CreatureView(
            id=creature.id,
            slug=self.slugs[creature.id],
            name=creature.name,
            statline=phrases.typeset_statline(creature),
            stats=views.stats(creature),
            hd=phrases.hit_dice(creature),
            size=creature.size,
            hit_points=phrases.hit_points(creature),
            weapon=phrases.WEAPONS[creature.weapon],
            rideable=creature.rideable,
            facts=tuple(Labelled(label, value) for label, value in facts.items() if value),
            moves=" · ".join(
                [
                    *(f"{way.capitalize()} {speed}" for way, speed in creature.speeds),
                    *["Rideable"] * creature.rideable,
                ]
            ),
            habitats=creature.habitat,
            checks=gm_aids.checks(creature, art),
            size_note=gm_aids.size_note(creature),
            bonus_note=gm_aids.bonus_note(creature),
            damage=gm_aids.damage(creature),
            trackers=gm_aids.trackers(creature),
            by_bonus=gm_aids.by_bonus(creature, art),
            traits=tuple(views.trait_view(t, creature.rulings) for t in creature.traits),
            left_out=" ".join(outside_the_odds([creature])),
            from_source=creature.origin == "source",
            credit=creature.credit,
            appearance=prose(creature.appearance),
            description=prose(creature.description),
            habit=run_in(creature.habit),
            short=length < SHORT_ENTRY,
            image=views.image_url(creature.image),
            image_credit=creature.image_credit,
            shape=silhouettes.shape(silhouettes.shape_name(creature), self.templates),
            shape_given=bool(creature.shape),
            scale=silhouettes.beside_a_person(creature, self.templates),
            chart=views.chart(creature, yardsticks(self.book), odds) if odds else None,
            danger=views.danger(odds) if odds else None,
        )

    def _fonts(self) -> dict[str, Any]:
        faces = self.book.settings.fonts
        families = list(dict.fromkeys(face.family for face in faces))
        spare = [family for family in families if family.startswith("fallback")]

        def stack(*order: str) -> str:
            return ", ".join(f"book-{family}" for family in order if family in families)

        return {
            "faces": [
                {"family": f"book-{f.family}", "weight": f.weight, "italic": f.italic, "url": f.url}
                for f in faces
            ],
            "text": stack("text", "serif", "sans", "display", *spare),
            "display": stack("display", "sans", "serif", "text", *spare),
        }

    @cached_property
    def variables(self) -> dict[str, Any]:
        """What every template can use."""
        book, settings, characters = self.book, self.book.settings, yardsticks(self.book)
        traits = [views.trait_view(trait, book.rulings) for trait in book.traits.values()]
        return {
            "book": {
                "title": settings.title,
                "subtitle": settings.subtitle,
                "authors": listed(settings.authors),
                "language": settings.language,
                "licence": prose(settings.licence),
                "introduction": prose(settings.introduction),
                "cover": views.image_url(settings.cover),
            },
            "version": __version__,
            "excerpt": self.excerpt,
            "theme": theme(settings.theme, dict(settings.colours)),
            "fonts": self._fonts(),
            "sheet": geometry.SHEETS[settings.paper],
            "creatures": self.creatures,
            "traits": [trait for trait in traits if trait.kind == "trait"],
            "proficiencies": [trait for trait in traits if trait.kind == "proficiency"],
            "characters": [
                Labelled(
                    c.name,
                    f"{phrases.hit_dice(c)} HD, Str {signed(c.strength)}, size {c.size}",
                    ", ".join([phrases.WEAPONS[c.weapon], *(t.name for t in c.traits)]),
                )
                for c in characters
            ],
            "dangers": [
                Labelled(word, f"under {percent(bound)}" if bound < 1 else "beyond that")
                for word, bound in DANGERS
            ],
            "dice": {name: book.rulings.roll(name).words for name in DICE},
            "rulings": {
                "ties_reset": book.rulings.ties == "reset",
                "winner_first": book.rulings.damage_order == "winner-first",
                "summary": phrases.rulings_in_force(book.rulings),
            },
        }

    def render(self, name: str, **more: Any) -> str:
        return self.templates.render(name, self.variables, more)
