// The sentences in which an effect is built. A {key} stands for its field.
import type { Value, Values } from "../types";

/** What each effect does with no event, and the values with which a new one starts. */
export const ALWAYS: Record<string, string> = {
  "set-roll": "{moment} {roll} {weapon}",
  "reverse-strength": "its opponent's Str bonus counts as a minus",
  "add-to-check": "it rolls its checks at {bonus}",
  "wound-all": "its wound lands on everyone who is grappling it",
  finish: "if it immobilizes {victim} {after} rounds running, they are {fate}",
  drag: "when it immobilizes someone, it may haul them half its move",
  capacity: "in its {held_in} it can hold smaller victims {smaller} at a time, and others {same_size} at a time",
  "reduce-damage": "each blow on it is less by {by}",
  "win-ties": "it wins a tied check",
  venom: "whoever it wounds takes {roll} damage at the end of every round",
  heal: "it regains {amount} hp at the end of each round",
  "test-morale": "it tests morale once, and flees if it fails",
  summon: "{count} × {creature} will join the fight",
};

/** What an event does to its target: the verb with no save, the verb after one, and the rest. */
export const DONE: Record<string, [string, string, string]> = {
  damage: ["takes", "take", "{roll} damage"],
  mend: ["regains", "regain", "{roll} hp"],
  "take-out": ["drops", "drop", "to 0 hit points"],
  rout: ["flees", "flee", ""],
  disarm: ["loses", "lose", "any close weapon"],
  helpless: ["is", "be", "helpless"],
  bleed: ["takes", "take", "{roll} damage a round"],
  "add-to-check": ["rolls", "roll", "checks at {bonus}"],
  "reduce-damage": ["has", "have", "each blow made less by {by}"],
};

export const NEW: Record<string, Values> = {
  "set-roll": { moment: "wound", roll: "1d6" },
  "add-to-check": { bonus: 1 },
  finish: { after: 2 },
  "reduce-damage": { by: 1 },
  venom: { roll: "1" },
  heal: { amount: 1 },
  damage: { roll: "1d6" },
  mend: { roll: "1d3" },
  bleed: { roll: "1d3" },
  summon: { creature: "self" },
};

export interface Clause {
  key: string;
  /** What its button adds, and the value with which it starts. */
  name: string;
  first: Value;
  words: string;
}

const clause = (key: string, name: string, first: Value, words: string): Clause => ({ key, name, first, words });

export const BEFORE = [
  clause("after", "Rounds running", 2, "for {after} or more rounds running"),
  clause("when.every", "Every few rounds", 3, "once in every {when.every} round(s)"),
  clause("when.from_round", "A first round", 2, "from round {when.from_round} on"),
  clause("when.to_round", "A last round", 2, "up to the end of round {when.to_round}"),
  clause("when.hurt", "How hurt it is", "half", "while {when.hurt}"),
  clause("when.allies", "Allies", 1, "while {when.allies} or more allies stand with it"),
  clause("chance", "A chance", "2 in 6", "with a chance of {chance}"),
];
export const SAVE = clause("save", "A save", "str 8", "must {save}");
export const AFTER = [
  clause("rounds", "How long", 2, "for {rounds} round(s)"),
  clause("until", "Until it loses", "lose", "until its side loses a check"),
  clause("save_halves", "Half on a save", true, "or half of that on a save"),
  clause("stacks", "Stacking", 3, "stacking up to {stacks} times"),
  clause("times", "A limit", 1, "at most {times} time(s) in a fight"),
  clause("unless", "An exception", "torch", "but not against anyone with {unless}"),
];

/** Whom `to` means by the opponent, at each event. */
export const OPPONENTS: Record<string, string> = {
  lose: "the winner",
  wound: "the victim",
  immobilize: "the victim",
  wounded: "the attacker",
};

export const CHOICES: Record<string, Record<string, string>> = {
  on: {
    "": "At all times", round: "At the start of each round", win: "When it wins the check", lose: "When it loses the check",
    wound: "When it wounds someone", wounded: "When it is wounded", immobilize: "When it immobilizes someone",
    drop: "When it drops",
  },
  to: { opponents: "everyone grappling it", allies: "each of its allies", self: "it" },
  moment: {
    wound: "its wound deals", automatic: "its automatic damage is", immobilize: "whoever it immobilizes takes",
    break: "a throw deals", melee: "a blow in melee deals", opening: "before round 1 the other side's lead takes",
  },
  weapon: { "": "with any weapon", natural: "with a natural weapon", close: "with a close weapon", none: "when unarmed" },
  victim: { smaller: "a smaller victim", any: "someone of any size" },
  "when.hurt": {
    any: "it is hurt", half: "it has half its hit points or fewer", none: "it is unhurt",
    "above-half": "it has more than half its hit points",
  },
  save: { str: "2d6 + Str", agl: "2d6 + Agl", morale: "morale" },
}; // prettier-ignore

/** What other games call the examples and the effects, by id. */
export const ALSO: Record<string, string> = {
  venom: "poison", "killing-venom": "poison death", "numbing-venom": "poison paralysis paralyse paralyze",
  "sickening-venom": "poison disease", "stone-gaze": "petrify petrification", "holding-gaze": "paralysis hypnotic charm",
  "stunning-cry": "roar scream wail shriek", "dread-presence": "fear terror", "scalding-breath": "fire dragon",
  "sapping-touch": "drain", "blood-drinker": "drain vampire", "crushing-hug": "bear squeeze", "binding-silk": "web",
  "barbed-spines": "thorns quills", "searing-skin": "fire aura", "corroding-blood": "rust acid", "stored-shock": "electric",
  "ragged-bite": "bleed", "warded-hide": "immune were", "yielding-body": "resistance ooze", "armoured-hide": "armor shell",
  "knitting-flesh": "regeneration troll fire", "death-burst": "explode explosion", "splitting-body": "ooze",
  "rallying-call": "summon howl", "pack-courage": "tactics swarm", pounce: "ambush charge", "headlong-rush": "charge rage",
  skittish: "coward", helpless: "paralysis paralyze sleep", bleed: "poison burn", rout: "fear flee", mend: "heal drain",
}; // prettier-ignore
