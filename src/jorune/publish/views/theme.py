"""The colours of a printed edition."""

from dataclasses import dataclass

_PALETTES = {
    "colour": {"ink": "#1f2a30", "accent": "#a8411b", "second": "#1d5c63", "tint": "#f5efe0"},
    "ink-saver": {"ink": "#000000", "accent": "#000000", "second": "#000000", "tint": "#ffffff"},
}


@dataclass(frozen=True)
class Theme:
    saver: bool
    ink: str
    accent: str
    second: str
    tint: str
    rule: str
    band: str
    on_band: str


def _channels(colour: str) -> list[int]:
    return list(bytes.fromhex(colour[1:]))


def theme(name: str, own: dict[str, str]) -> Theme:
    """A book's own colours are for its colour edition; the ink-saver ignores them."""
    saver = name == "ink-saver"
    colours = _PALETTES[name] | ({} if saver else own)
    band = "#ffffff" if saver else colours["second"]
    rule = "#" + bytes(255 - (255 - c) * 3 // 10 for c in _channels(colours["ink"])).hex()
    return Theme(
        saver, **colours, rule=rule, band=band, on_band=colours["ink"] if saver else "#ffffff"
    )
