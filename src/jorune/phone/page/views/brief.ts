// A party or a fighter in a line.
import { say, signed } from "../book";
import type { Edition, Fighter, Member, Party, Stats } from "../model/types";

export const titleOf = ({ name, members }: Party) =>
  name || members.map(({ stats }) => stats.name).join(", ") || say("table.party");

export const traitNames = ({ special }: Stats, { traits }: Edition) =>
  special.map((id) => traits.find((trait) => trait.id === id)?.name ?? id);

export const statsInBrief = (stats: Stats, edition: Edition) => [
  `${say("stat.hd")} ${String(stats.hd).replace("1/2", "½").replace("-", "−")}`,
  `${say("stat.str")} ${signed(stats.str)}`,
  say(`size-word.${stats.size}`),
  ...traitNames(stats, edition),
];

export const placeOf = ({ stats, sitsOut, isInside }: Member) => [
  stats.lead && say("table.mark.lead"),
  sitsOut && say(isInside ? "table.mark.carried" : "table.mark.left"),
];

/** Says how a member would change, as in `Bruna (14 hp → 18 hp)`. */
export function changeIn(before: Member, after: Member, edition: Edition) {
  const [old = [], now = []] = [before, after].map((one) => {
    const { name, str, agl, size, weapon } = one.stats;
    const stats = [`${say("stat.str")} ${signed(str)}`, `${say("stat.agl")} ${signed(agl)}`];
    const words = [say(`size-word.${size}`), say(`weapon.${weapon}`), ...traitNames(one.stats, edition)];
    return [name, hitPoints(one), ...stats, ...words, ...placeOf(one), one.note].filter(Boolean);
  });
  const only = (one: unknown[], other: unknown[]) => one.filter((part) => !other.includes(part)).join(", ") || "…";
  return `${before.stats.name} (${only(old, now)} → ${only(now, old)})`;
}

export function hitPoints({ stats: { hp }, damage }: Fighter) {
  if (!hp) return damage ? say("table.rolled-less", { damage }) : say("table.rolled");
  return say("table.hp", { hp: damage ? `${Math.max(0, hp - damage)}/${hp}` : hp });
}
