// A fighter in a line.
import { say, signed } from "../book";
import type { Edition, Fighter, Stats } from "../model/types";

export const traitNames = ({ special }: Stats, { traits }: Edition) =>
  special.map((id) => traits.find((trait) => trait.id === id)?.name ?? id);

export const statsInBrief = (stats: Stats, edition: Edition) => [
  `${say("stat.hd")} ${String(stats.hd).replace("1/2", "½").replace("-", "−")}`,
  `${say("stat.str")} ${signed(stats.str)}`,
  say(`size-word.${stats.size}`),
  ...traitNames(stats, edition),
];

export function hitPoints({ stats: { hp }, damage }: Fighter) {
  if (!hp) return damage ? say("table.rolled-less", { damage }) : say("table.rolled");
  return say("table.hp", { hp: damage ? `${Math.max(0, hp - damage)}/${hp}` : hp });
}
