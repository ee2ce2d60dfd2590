"""Declaring the keys that an effect takes in a trait's file. The schemas are made from these."""

from dataclasses import MISSING, field
from typing import Any


def key(about: str, default: Any = MISSING, **limits: Any) -> Any:
    return field(default=default, metadata={"description": about, **limits})


def number_key(about: str, least: int, most: int, default: Any = MISSING) -> Any:
    return key(about, default, type="integer", minimum=least, maximum=most)


def roll_key(about: str) -> Any:
    return key(about, is_roll=True)
