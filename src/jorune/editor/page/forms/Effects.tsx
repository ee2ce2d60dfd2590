// A trait's effects, each built as its own sentence from the choices that can act.
import { Plus, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button, IconButton, Select } from "../parts/controls";
import { pick } from "../parts/Picker";
import { choices, outline } from "../state";
import type { Pair, Value, Values } from "../types";
import { hintOf, optionOf } from "../words";
import { canHave, settled, valueAt, withValue } from "./effect-rules";
import { AFTER, ALSO, ALWAYS, BEFORE, CHOICES, DONE, NEW, OPPONENTS, SAVE, type Clause } from "./effect-words";
import { Faults } from "./Frame";
import { Rows, slug } from "./lists";
import { Input } from "./simple";
import { isGiven, keyOf, labelFor, objectOf, textOf, type Slot } from "./slot";

const change = (effect: Slot, next: (old: Values) => Values) =>
  effect.change((old) => settled(effect.schema, next(objectOf(old))));

function optionsFor(effect: Slot, key: string, own: Slot): Pair[] | undefined {
  const values = objectOf(effect.value);
  const named = (all: { id: string; name: string }[]) => all.map(({ id, name }): Pair => [id, name]);
  if (key === "unless") return named(choices.value.traits).sort((a, b) => a[1].localeCompare(b[1]));
  if (key === "creature") return [["self", "another of its kind"], ...named(outline.value.creatures)];
  if (!own.schema.enum) return;
  const words = { ...CHOICES[key], opponent: OPPONENTS[textOf(values.on)] ?? "the other side's lead" };
  const all = "" in words ? ["", ...own.schema.enum] : own.schema.enum;
  const canAct = all.filter((one) => canHave(effect.schema, values, key, one));
  return canAct.map((one): Pair => [one, (words as Record<string, string>)[one] ?? one]);
}

function Save({ slot }: { slot: Slot }) {
  const [, stat = "str", target = ""] = /^(\w+) ?(.*)$/.exec(textOf(slot.value)) ?? [];
  const set = (stat: string, target: string) => slot.change(() => (stat === "morale" ? stat : `${stat} ${target}`));
  const typed = { ...slot, value: target, change: (next: (old: Value) => Value) => set(stat, textOf(next(target))) };
  return (
    <>
      {stat === "morale" ? (
        "pass a test of "
      ) : (
        <>
          roll <Input slot={typed} label="Roll needed" blank="8" /> or more on{" "}
        </>
      )}
      <Select
        label="Save"
        value={stat}
        options={Object.entries(CHOICES.save ?? {})}
        onChange={(one) => set(one, target || "8")}
      />
    </>
  );
}

function Blank({ effect, name }: { effect: Slot; name: string }) {
  const slot = name.split(".").reduce((outer, key) => keyOf(outer, key), effect);
  const options = optionsFor(effect, name, slot);
  const usual = name === "to" ? (objectOf(effect.value).effect === "mend" ? "self" : "opponent") : slot.schema.default;
  const value = textOf(slot.value ?? usual);
  const choose = (one: string) => change(effect, (old) => withValue(old, name, one));
  return (
    <span data-key={slot.key} data-hint={hintOf(slot.key, "effects", slot.schema)}>
      {name === "save" ? (
        <Save slot={slot} />
      ) : options ? (
        <Select
          label={labelFor(slot)}
          value={options.find(([one]) => slug(one) === slug(value))?.[0] ?? value}
          options={options}
          onChange={choose}
        />
      ) : (
        <Input slot={slot} label={labelFor(slot)} blank="" />
      )}
    </span>
  );
}

const filled = (effect: Slot, words: string) =>
  words.split(/[{}]/).map((part, at) => (at % 2 ? <Blank key={part} effect={effect} name={part} /> : part));

function Sentence({ effect }: { effect: Slot }) {
  const [values, holder] = [objectOf(effect.value), useRef<HTMLDivElement>(null)];
  // A clause stays while its field is being retyped, though a blank one is not saved.
  const typing = useRef<string | undefined>(undefined);
  useEffect(() => {
    const field = effect.focus && holder.current?.querySelector(`[data-key="${effect.focus.trail?.at(-1)}"]`);
    field?.querySelector<HTMLElement>("input, select")?.focus();
  }, [effect.focus]);
  const kind = textOf(values.effect);
  const isItsOwn = ({ key }: Clause) => !values.on && ALWAYS[kind]?.includes(`{${key}}`);
  const has = ({ key }: Clause) => isGiven(valueAt(values, key)) || key.split(".").at(-1) === typing.current;
  const said = (one: Clause, joiner = ", ") =>
    has(one) &&
    !isItsOwn(one) && (
      <span key={one.key}>
        {joiner}
        <span class="clause">
          {filled(effect, one.words.replace("(s)", textOf(valueAt(values, one.key)) === "1" ? "" : "s"))}
          <IconButton
            label={`Take away: ${one.name}`}
            icon={X}
            onClick={() => {
              typing.current = ""; // a tap need not take the focus from its field
              change(effect, (old) => withValue(old, one.key, null));
            }}
          />
        </span>
      </span>
    );
  const done = values.on ? DONE[kind] : undefined;
  const lasts = done && canHave(effect.schema, { ...values, stacks: null }, "rounds", 2);
  const more = [...BEFORE, SAVE, ...AFTER].filter(
    (one) => !has(one) && !isItsOwn(one) && canHave(effect.schema, values, one.key, one.first),
  );
  const onInput = ({ target }: Event) =>
    (typing.current = target instanceof HTMLInputElement ? target.closest<HTMLElement>("[data-key]")?.dataset.key : "");
  return (
    <div ref={holder}>
      <p class="sentence" onInputCapture={onInput} onFocusOut={() => (typing.current = "")}>
        {(optionsFor(effect, "on", keyOf(effect, "on"))?.length ?? 0) > 1 ? filled(effect, "{on}") : "At all times"}
        {BEFORE.map((one) => said(one))}, {filled(effect, done ? "{to}" : (ALWAYS[kind] ?? ""))}
        {said(SAVE, " ")}
        {done && (has(SAVE) ? `, or ${done[1]} ` : ` ${done[0]} `)}
        {done && filled(effect, done[2])}
        {lasts && !AFTER.slice(0, 2).some(has) && " for the rest of the fight"}
        {AFTER.map((one) => said(one, one.key === "rounds" ? " " : ", "))}.
      </p>
      <Faults messages={effect.messages} />
      <p class="adding">
        {more.map(({ key, name, first }) => (
          <Button
            key={key}
            kind="quiet"
            icon={Plus}
            label={name}
            onClick={() => change(effect, (old) => withValue(old, key, first))}
          />
        ))}
      </p>
    </div>
  );
}

export function Effects({ slot }: { slot: Slot }) {
  const schema = slot.schema.items ?? {};
  const kinds = (schema.properties?.effect?.enum ?? []).map((id) => ({
    id,
    name: optionOf("effect", id),
    also: ALSO[id],
  }));
  // Of what it had, it keeps all that the new kind can use.
  const becoming = (old: Values, effect: string) => {
    const given = Object.entries(old).filter(([key, value]) => isGiven(value) && key !== "effect");
    return settled(schema, { effect, ...NEW[effect], ...Object.fromEntries(given) });
  };
  const row = (effect: Slot, handles: ComponentChildren) => (
    <div class="effect">
      <p class="beside">
        <Select
          label="Effect"
          value={textOf(objectOf(effect.value).effect)}
          options={kinds.map(({ id, name }): Pair => [id, name])}
          onChange={(kind) => effect.change((old) => becoming(objectOf(old), kind))}
        />
        {handles}
      </p>
      <Sentence effect={effect} />
    </div>
  );
  return (
    <Rows
      slot={slot}
      kind="cards"
      row={row}
      nameOf={(effect) => optionOf("effect", textOf(objectOf(effect).effect))}
      add={(use) => pick("Add an effect", kinds, ({ id }) => use(becoming({}, id)))}
      addWords="Add an effect"
    />
  );
}
