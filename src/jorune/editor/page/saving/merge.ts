// Putting together two changes that were made, apart, to one text or value.
import { diff } from "@codemirror/merge";
import type { Value, Values } from "../types";

/** Whose change stands where both have changed the same thing. */
export type Winner = "mine" | "theirs";

interface Cut {
  from: number;
  to: number;
  lines: string[];
  whose: Winner;
}

const linesOf = (text: string) => `${text}\n`.split(/(?<=\n)/);

function cutsBetween(before: string[], after: string[], whose: Winner): Cut[] {
  // The library compares letters, so each distinct line is given a letter of its own.
  const letters = new Map<string, string>();
  const spelled = (lines: string[]) =>
    lines.map((line) => letters.get(line) ?? letters.set(line, String.fromCharCode(letters.size % 0xd800)).get(line));
  const [old, fresh] = [spelled(before).join(""), spelled(after).join("")];
  if (letters.size > 0xd800) return [{ from: 0, to: before.length, lines: after, whose }];
  return diff(old, fresh).flatMap(({ fromA, toA, fromB, toB }) => {
    const lines = after.slice(fromB, toB);
    if (lines.length !== toA - fromA) return { from: fromA, to: toA, lines, whose };
    return lines.map((line, n) => ({ from: fromA + n, to: fromA + n + 1, lines: [line], whose }));
  });
}

function withCuts(lines: string[], cuts: Cut[], from: number, to: number) {
  let text = "";
  for (const cut of cuts) {
    text += lines.slice(from, cut.from).join("") + cut.lines.join("");
    from = cut.to;
  }
  return text + lines.slice(from, to).join("");
}

/** Merges line by line. */
export function mergeText(original: string, mine: string, theirs: string, winner: Winner) {
  const lines = linesOf(original);
  const cuts = [...cutsBetween(lines, linesOf(mine), "mine"), ...cutsBetween(lines, linesOf(theirs), "theirs")];
  const groups: { from: number; to: number; cuts: Cut[] }[] = [];
  for (const cut of cuts.sort((a, b) => a.from - b.from || a.to - b.to)) {
    const last = groups.at(-1);
    if (last && (cut.from < last.to || cut.to === last.from)) {
      last.to = Math.max(last.to, cut.to);
      last.cuts.push(cut);
    } else groups.push({ from: cut.from, to: cut.to, cuts: [cut] });
  }
  const settled = groups.map(({ from, to, cuts }) => {
    const winning = cuts.filter((cut) => cut.whose === winner);
    return { from, to, lines: [withCuts(lines, winning.length ? winning : cuts, from, to)], whose: winner };
  });
  return withCuts(lines, settled, 0, lines.length).replace(/\n$/, "");
}

export const isObject = (value: Value): value is Values =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A value's JSON, in which what a field holds is the same as what its file would: `"+2 "` and `2`. */
function gist(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(gist).join()}]`;
  if (!isObject(value))
    return JSON.stringify(
      String(value ?? "")
        .trim()
        .replace(/^\+(?=\d+$)/, ""),
    );
  const given = Object.entries(value).filter(([, one]) => gist(one) !== '""');
  return `{${given
    .map(([key, one]) => key + gist(one))
    .sort()
    .join()}}`;
}

export const isSame = (one: Value, other: Value) => gist(one) === gist(other);

/** Returns where each item of `after` was in `before`, or -1. One that has changed is known by its name or its place. */
export function whereItWas(before: Value[], after: Value[]) {
  const found = after.map(() => -1);
  const label = (item: Value) => (isObject(item) ? item.name : Array.isArray(item) ? item[0] : item);
  const tests = [
    (old: Value, item: Value, isInPlace: boolean) => isInPlace && isSame(old, item) && before.length === after.length,
    (old: Value, item: Value) => isSame(old, item),
    (old: Value, item: Value) => label(old) !== undefined && isSame(label(old), label(item)),
    (_: Value, __: Value, isInPlace: boolean) => isInPlace && before.length === after.length,
  ];
  for (const test of tests)
    after.forEach((item, at) => {
      if (found[at] === -1) found[at] = before.findIndex((old, n) => !found.includes(n) && test(old, item, n === at));
    });
  return found;
}

function mergeList(was: Value[], mine: Value[], theirs: Value[], winner: Winner): Value[] | undefined {
  const [inMine, inTheirs] = [whereItWas(was, mine), whereItWas(was, theirs)];
  const isInOrder = (places: number[]) => places.length === was.length && places.every((from, at) => from === at);
  // One side may add, remove and move items, so long as the other has only changed some of those that stay.
  const [shape, items, others] = isInOrder(inMine) ? [inTheirs, theirs, mine] : [inMine, mine, theirs];
  if (!isInOrder(inMine) && !isInOrder(inTheirs)) return undefined;
  if (was.some((old, n) => !shape.includes(n) && !isSame(old, others[n]))) return undefined;
  return shape.map((from, at) =>
    from < 0 ? items[at] : mergeValue(was[from], mine[inMine.indexOf(from)], theirs[inTheirs.indexOf(from)], winner),
  );
}

/** Merges key by key and item by item. What is unchanged keeps my spelling of it. */
export function mergeValue(was: Value, mine: Value, theirs: Value, winner: Winner): Value {
  if (isSame(was, theirs) || isSame(mine, theirs)) return mine;
  if (isSame(was, mine)) return theirs;
  const [old, outright] = [was ?? {}, winner === "mine" ? mine : theirs];
  if (isObject(old) && isObject(mine) && isObject(theirs)) {
    const keys = Object.keys({ ...old, ...mine, ...theirs });
    return Object.fromEntries(keys.map((key) => [key, mergeValue(old[key], mine[key], theirs[key], winner)]));
  }
  if (Array.isArray(was) && Array.isArray(mine) && Array.isArray(theirs))
    return mergeList(was, mine, theirs, winner) ?? outright;
  if (typeof was === "string" && typeof mine === "string" && typeof theirs === "string")
    return mergeText(was, mine, theirs, winner);
  return outright;
}
