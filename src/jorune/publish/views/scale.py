"""The silhouette of a creature beside a person's."""

import re
from dataclasses import dataclass
from math import sqrt

from jorune.diagnostics import fault
from jorune.model.creature import Creature
from jorune.publish.templating import Renderer

WIDTH, HEIGHT, GAP = 220, 70, 9
# Each size's bulk, against a person's height. The game gives no measures, so it is only a guide.
_BULK = {"T": 0.24, "S": 0.48, "M": 0.8, "L": 1.3, "H": 2.2, "G": 3.8}


@dataclass(frozen=True)
class Shape:
    """A silhouette as read from its SVG file."""

    width: float
    height: float
    path: str


@dataclass(frozen=True)
class Outline:
    """A silhouette's path, with the SVG transform that puts it in place."""

    path: str
    transform: str


@dataclass(frozen=True)
class Scale:
    """A creature beside a person, both on the bottom edge of a box of WIDTH by HEIGHT."""

    creature: Outline
    person: Outline


def shape(name: str, templates: Renderer) -> Shape:
    """Read the silhouette `shapes/NAME.svg` from the templates."""
    file = f"shapes/{name}.svg"
    text = templates.text(file)
    box = re.search(r'viewBox="0 0 ([1-9]\d*(?:\.\d+)?) ([1-9]\d*(?:\.\d+)?)"', text)
    paths = re.findall(r'\sd="([^"]+)"', text)
    if not box or not paths:
        remedy = 'give it a viewBox that starts "0 0", and draw it with paths'
        raise fault(templates.place(file), "template", "this silhouette can't be read", remedy)
    return Shape(float(box[1]), float(box[2]), " ".join(paths))


def shape_name(creature: Creature) -> str:
    return creature.shape or ("person" if creature.weapon == "close" else "beast")


def beside_a_person(creature: Creature, templates: Renderer) -> Scale:
    name = shape_name(creature)
    person, body = shape("person", templates), shape(name, templates)
    bulk = _BULK[creature.size] * person.height
    span = _BULK["M"] * body.height if name == "person" else sqrt(body.width * body.height)
    growth = bulk / span
    across = person.width + body.width * growth
    tallest = max(person.height * 1.15, body.height * growth)
    zoom = min((WIDTH - 3 * GAP) / across, (HEIGHT - 1) / tallest)
    left = (WIDTH - GAP - across * zoom) / 2

    def placed(drawn: Shape, x: float, scale: float) -> Outline:
        y = HEIGHT - drawn.height * scale
        return Outline(drawn.path, f"translate({x:.1f} {y:.1f}) scale({scale:.3f})")

    beyond = left + person.width * zoom + GAP
    return Scale(placed(body, beyond, zoom * growth), placed(person, left, zoom))
