// Foes from the book: a number of one creature, or a roll on an encounter table.
import { book, say } from "./book";
import { MOST_FOES, newFoe, type FightOffer } from "./model/fights";
import type { PartyOffer } from "./model/parties";
import { newKey } from "./model/table";
import type { Dice, Edition, EncounterTable, Given } from "./model/types";

/** What a code, a link or a roll puts forward, with what the GM should be told of it. */
export interface Offer {
  party?: PartyOffer;
  fight?: FightOffer;
  remarks: string[];
}

const rolled = ([count, sides, modifier = 0]: Dice) =>
  Array.from({ length: count }, () => 1 + Math.floor(Math.random() * sides)).reduce((a, b) => a + b, modifier);

/** Some of a creature. Unless their number is `given`, it is rolled as the book says. */
export function meeting(creature: Given, given?: number): Offer {
  const { text, dice } = (given ? undefined : book.appearing.find(({ id }) => id === creature.id)) ?? {};
  const count = given ?? Math.max(1, dice ? rolled(dice) : 1);
  const foes = Array.from({ length: Math.min(count, MOST_FOES) }, () => newFoe(creature));
  const isRolled = Boolean(dice?.[0]);
  const remarks = [
    text && (isRolled || !dice) ? say(dice ? "table.number-rolled" : "table.number-unread", { text, count }) : "",
    count > MOST_FOES ? say("table.most-foes", { most: MOST_FOES }) : "",
  ];
  return { fight: { source: isRolled ? newKey() : `${count} ${creature.id}`, title: "", foes }, remarks };
}

export function rolledOn({ text, dice, rows }: EncounterTable, edition: Edition): Offer {
  const total = rolled(dice);
  const [, id, name = ""] = rows.find(([highest]) => total <= highest) ?? [];
  const creature = edition.creatures.find((one) => one.id === id);
  const said = say("table.table-rolled", { dice: text, total, name });
  if (!creature) return { remarks: [said, say("table.unpublished-left-out", { name })] };
  const { fight, remarks } = meeting(creature);
  return { fight: fight && { ...fight, source: newKey() }, remarks: [said, ...remarks] };
}
