"""The web edition: static files that work from a folder, with no network."""

from typing import Any

from jorune.model.creature import SIZES
from jorune.publish.edition import Edition
from jorune.publish.pdf.typeset import assets
from jorune.publish.views.indexes import Group, back_matter
from jorune.publish.views.tables import check_table


def _finder(edition: Edition, shared: dict[str, Any]) -> dict[str, Any]:
    """The filters' options, and for each creature the options that it answers to."""
    creatures = edition.creatures
    sizes = [
        Group(f"{s} ({word})", [c for c in creatures if c.size == s]) for s, word in SIZES.items()
    ]
    groups: dict[str, list[Group]] = {
        "HD": shared["by_hd"],
        "Size": sizes,
        "Habitat": shared["by_habitat"],
        "Trait": [Group(gloss.trait.name, gloss.creatures) for gloss in shared["glossary"]],
    }
    filters, tags = [], dict.fromkeys(edition.book.creatures, "")
    for label, members in groups.items():
        options = {f"{label}-{n}".lower(): g for n, g in enumerate(members) if g.creatures}
        filters.append((label.lower(), label, [(tag, g.title) for tag, g in options.items()]))
        for tag, group in options.items():
            for view in group.creatures:
                tags[view.id] += f" {tag}"
    return {"filters": filters, "tags": tags}


def site_files(edition: Edition) -> dict[str, bytes]:
    shared = back_matter(edition) | {"check": check_table(places=0)}
    shared |= _finder(edition, shared)
    pages = {
        f"{name}.html": edition.render(f"site/{name}.html.j2", root="", **shared)
        for name in ("index", "rules", "encounters")
    }
    for view in edition.creatures:
        page = edition.render("site/creature.html.j2", root="../", creature=view)
        pages[f"creatures/{view.slug}.html"] = page
    pages["style.css"] = edition.render("site/style.css.j2")
    pages["search.js"] = edition.templates.text("site/search.js")
    files = {name: text.encode() for name, text in pages.items()}
    for name, (_, read) in assets(edition).items():
        if not name.startswith("templates/") or any(name in text for text in pages.values()):
            files[name] = read()
    # The Open Font License asks that its text go wherever the fonts go.
    for face in edition.book.settings.fonts:
        if face.family in ("serif", "sans"):
            licence = face.file.parents[1] / "LICENSE"
            files[f"fonts/{face.family}-licence.txt"] = licence.read_bytes()
    return files
