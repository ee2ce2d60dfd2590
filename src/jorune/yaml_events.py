"""YAML as a stream of events, from the C parser if it is installed and else from Python's."""

from collections.abc import Iterator
from typing import Any

from ruamel.yaml import YAML

try:
    from _ruamel_yaml import CParser
except ImportError:  # it has no wheel for the newest Python
    CParser = None


def python_events(text: str) -> Iterator[Any]:
    yield from YAML(typ="safe", pure=True).parse(text)


def fast_events(text: str) -> Iterator[Any]:
    return iter(CParser(text).get_event, None) if CParser else python_events(text)
