// One value's place in a form.
import type { Spot } from "../state";
import { isObject } from "../saving/merge";
import type { Message, Schema, Trail, Value, Values } from "../types";
import { labelOf } from "../words";

export interface Slot {
  schema: Schema;
  trail: Trail;
  /** Its own key, or its list's, and the key of what holds that. */
  key: string;
  within?: string;
  value: Value;
  /** What it takes from the creature called `parent`, if it has no value of its own. */
  inherited: Value;
  parent: string;
  /** The messages about it, or about anything inside it, and the spot that is to be shown if that is in it. */
  messages: Message[];
  focus?: Spot;
  /** It is given the value as it is by then, which after an upload may not be the one that was drawn. */
  change: (next: (old: Value) => Value) => unknown;
}

export const labelFor = (slot: Slot) => labelOf(slot.key, slot.within);
export const isGiven = (value: Value) => value !== undefined && value !== null && value !== "";
export const objectOf = (value: Value): Values => (isObject(value) ? value : {});
export const listOf = (value: Value): Value[] => (Array.isArray(value) ? value : []);
export const textOf = (value: Value) => (typeof value === "object" || value === undefined ? "" : String(value));
/** What holds if nothing is given. */
export const usualOf = (slot: Slot) => slot.inherited ?? slot.schema.default;
export const startsWith = (trail: Trail | undefined, start: Trail) => start.every((step, n) => trail?.[n] === step);

export function inside(slot: Slot, step: string | number): Pick<Slot, "trail" | "messages" | "focus" | "parent"> {
  const trail = [...slot.trail, step];
  const messages = slot.messages.filter((one) => startsWith(one.trail, trail));
  return { trail, messages, focus: startsWith(slot.focus?.trail, trail) ? slot.focus : undefined, parent: slot.parent };
}

/**
 * The slot of one key of an object.
 *
 * A creature inherits key by key. But it inherits a group such as its speeds only whole, so one of its own replaces them all.
 */
export function keyOf(slot: Slot, key: string, inheritsByKey = false): Slot {
  const inherited = inheritsByKey || !isGiven(slot.value) ? objectOf(slot.inherited) : {};
  const changed = (old: Value, next: (old: Value) => Value) => {
    const values = objectOf(old ?? (inheritsByKey ? {} : slot.inherited));
    return { ...values, [key]: next(values[key]) };
  };
  return {
    ...inside(slot, key),
    schema: slot.schema.properties?.[key] ?? {},
    key,
    within: slot.key,
    value: objectOf(slot.value)[key],
    inherited: inherited[key],
    change: (next) => slot.change((old) => changed(old, next)),
  };
}

export const itemsOf = (slot: Slot) => listOf(slot.value ?? usualOf(slot));

export function changeItems(slot: Slot, next: (old: Value[]) => Value[]) {
  return slot.change((old) => {
    const items = next(listOf(old ?? usualOf(slot)));
    // A variant says that it has none of its parent's by an empty list.
    return items.length || listOf(usualOf(slot)).length ? items : null;
  });
}

export const itemOf = (slot: Slot, at: number): Slot => ({
  ...slot,
  ...inside(slot, at),
  schema: slot.schema.items ?? {},
  value: itemsOf(slot)[at],
  inherited: undefined,
  change: (next) => changeItems(slot, (items) => items.map((item, n) => (n === at ? next(item) : item))),
});
