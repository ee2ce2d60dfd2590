"""What lies behind each picture, on to which a printer's file must flatten it."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from jorune.typeset.measures import BLEED
from jorune.typeset.weasy.boxes import Box, children_of, is_picture

WHITE = (255, 255, 255)


class Ground(NamedTuple):
    """A flat colour or else a page's `background`, of which `part` gives the sides as shares."""

    colour: tuple[int, ...] = WHITE
    background: Any = None
    part: tuple[float, ...] = ()


def _over(colour: Any, ground: Ground) -> Ground:
    if isinstance(colour, str) or not colour.alpha:
        return ground
    parts = zip(colour.to("srgb").coordinates, ground.colour, strict=True)
    mixed = (255 * part * colour.alpha + behind * (1 - colour.alpha) for part, behind in parts)
    return Ground(tuple(map(round, mixed)))


def _part_behind(picture: Box, page: Box) -> tuple[float, ...]:
    from weasyprint.layout.replaced import replacedbox_layout

    width, height, x, y = replacedbox_layout(picture)
    bleed = BLEED * 96
    across, down = page.margin_width() + 2 * bleed, page.margin_height() + 2 * bleed
    x, y = x + bleed, y + bleed
    sides = x / across, y / down, (x + width) / across, (y + height) / down
    return tuple(round(side, 4) for side in sides)


def grounds(pages: Iterable[Any]) -> dict[int, Ground]:
    """Return the ground of each picture, by the identity of its style."""
    found = {}
    for page in pages:
        layers = page.background.layers if page.background else ()
        image = next((one.image for one in layers if hasattr(one.image, "asset")), None)
        paper = _over(page.style["background_color"], Ground())._replace(background=image)
        waiting = [(box, paper) for box in children_of(page)]
        while waiting:
            box, ground = waiting.pop()
            ground = _over(box.style["background_color"], ground)
            if is_picture(box):
                part = _part_behind(box, page) if ground.background else ()
                found[id(box.style)] = ground._replace(part=part)
            waiting += [(child, ground) for child in children_of(box)]
    return found
