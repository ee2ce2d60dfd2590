"""A small cast, and the short ways to play a fight with it."""

import random
from dataclasses import replace

from jorune.engine.plain import plain_rulings, plain_statblock
from jorune.engine.rulings import Rulings
from jorune.engine.table import changes
from jorune.engine.table.play import play
from jorune.text.catalogue import english
from jorune.text.phone import Phone
from tests.engine.cast import grappler

BRUNA, TAM = (
    grappler(name=n, strength=s, hp=9, weapon="close") for n, s in (("Bruna", 2), ("Tam", 0))
)
BOA = grappler(name="Boa", size="L", hp=20, traits=["constrict", "swallow"])


def begun(party, foes, **rulings):
    sides = ([plain_statblock(one) for one in side] for side in (party, foes))
    return changes.begin(*sides, plain_rulings(Rulings()) | rulings, random.Random(1))


def thrown(position, *dice):
    return changes.settled(play(replace(position, dice=dice)).after)


def screen_of(position):
    return Phone(english().phrases).words.screen(position)
