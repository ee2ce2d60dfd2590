// What an effect may be, as the trait's schema has it. No rule of the game is written here.
import type { Schema, Value, Values } from "../types";
import { isGiven, objectOf } from "./slot";

function fits(rule: Schema, value: Value): boolean {
  const values = objectOf(value);
  const inside = Object.entries(rule.properties ?? {}).filter(([key]) => isGiven(values[key]));
  const allowed = rule.enum ?? (rule.const === undefined ? undefined : [rule.const]);
  return (
    (!allowed || allowed.map(String).includes(JSON.stringify(value).replaceAll('"', ""))) &&
    (rule.required ?? []).every((key) => isGiven(values[key])) &&
    inside.every(([key, its]) => fits(its, values[key])) &&
    !(rule.not && fits(rule.not, value))
  );
}

/** The first key that this effect can't have as it stands, if there is one. */
function refused(schema: Schema, values: Values) {
  for (const { then } of (schema.allOf ?? []).filter((rule) => fits(rule.if, values))) {
    const names = then.propertyNames?.anyOf;
    const given = Object.keys(values).filter((key) => isGiven(values[key]));
    const key = names
      ? given.find((one) => !names.some((its) => fits(its, one)))
      : Object.keys(then.properties ?? {})[0];
    if (key) return key;
  }
}

/** The nearest effect that can act: with what it lacks, and without what would mean nothing. */
export function settled(schema: Schema, values: Values): Values {
  const [key, when] = [refused(schema, values), objectOf(values.when)];
  if (!key) return values;
  if (key === "effect") return settled(schema, { ...values, on: "wound" });
  if (key === "on" && values.effect === "mend") return settled(schema, { ...values, to: "allies" });
  const isOnlyHurt = key === "when" && when.hurt && !refused(schema, { ...values, when: { ...when, hurt: null } });
  return settled(schema, { ...values, [key]: isOnlyHurt ? { ...when, hurt: null } : null });
}

/** A key may be one inside `when`, as `when.hurt` is. */
export function valueAt(values: Values, key: string) {
  const [outer = "", inner] = key.split(".");
  return inner ? objectOf(values[outer])[inner] : values[outer];
}

export function withValue(values: Values, key: string, value: Value): Values {
  const [outer = "", inner] = key.split(".");
  return { ...values, [outer]: inner ? { ...objectOf(values[outer]), [inner]: value } : value };
}

export const canHave = (schema: Schema, values: Values, key: string, value: Value) =>
  (valueAt(settled(schema, withValue(values, key, value)), key) ?? "") === value;
