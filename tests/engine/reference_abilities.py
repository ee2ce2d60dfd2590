"""Section 10's reference fights as plain dicts, with figures computed apart from this program."""

from tests.engine.reference import VETERAN_7, WOLF_7, case, effect, figures, plus

BEAST_10 = {"hp": 10, "str": 1, "size": "L", "weapon": "natural"}

STUNNING_CRY = effect(
    "helpless", on="round", when={"every": 3}, to="opponents", save="str 8", rounds=1
)
DRAINS_STRENGTH = effect("add-to-check", bonus=-1, on="wound", stacks=3)
BURSTS = effect("damage", roll="2d6", on="drop", to="opponents", save="agl 9", save_halves=True)
ROUTS = effect("rout", on="round", times=1, to="opponents", chance="2 in 6", save="morale")


def hunt(*beast_effects):
    return case([VETERAN_7 | {"morale": 7}] * 2, [plus(BEAST_10, *beast_effects)])


REFERENCE_ABILITIES = {
    "no ability": (hunt(), figures(95.76, 3.90, 0.33, 2.51, no_losses=58.18)),
    "stunning cry": (hunt(STUNNING_CRY), figures(92.07, 7.39, 0.54, 2.65, no_losses=55.79)),
    "drains strength": (hunt(DRAINS_STRENGTH), figures(94.81, 4.86, 0.33, 2.54, no_losses=55.47)),
    "bursts": (hunt(BURSTS), figures(50.57, 3.90, 45.52, 2.51, no_losses=6.44)),
    "take-out": (
        hunt(effect("take-out", on="wound", save="str 7")),
        figures(83.43, 16.09, 0.47, 2.59, no_losses=47.31),
    ),
    "bleed": (
        hunt(effect("bleed", roll="1d3", on="wound", until="lose")),
        figures(93.37, 4.69, 1.94, 2.51, no_losses=45.69),
    ),
    "half damage": (
        hunt(effect("reduce-damage", by="half")),
        figures(73.08, 25.67, 1.25, 3.93, no_losses=21.98),
    ),
    "rout": (hunt(ROUTS), figures(67.61, 2.04, 0.17, 2.43, driven_off=30.18, no_losses=55.53)),
    "summon": (
        hunt(effect("summon", creature=WOLF_7, on="drop")),
        figures(67.03, 31.66, 1.31, 4.48, no_losses=18.53),
    ),
}
