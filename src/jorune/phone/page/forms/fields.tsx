// The fields of forms, and reading them. None is redrawn from the state, so nothing that is typed can be replaced.
import { useState } from "preact/hooks";
import { say } from "../book";
import { LONGEST_NOTE } from "../links";
import { Slip } from "./dialogs";

interface Field {
  name: string;
  label: string;
}

/** A value as it was when its form was opened. */
export const useFirst = <T,>(value: T) => useState(value)[0];

export function Text({ name, label, value = "", most }: Field & { value?: string; most: number }) {
  return (
    <label class="whole">
      {label} <input name={name} defaultValue={useFirst(value)} maxLength={most} />
    </label>
  );
}

export const Note = ({ value }: { value: string }) => (
  <Text name="note" label={say("table.note")} value={value} most={LONGEST_NOTE} />
);

/** It is not of the type `number`, which reads `2d4` as 24. */
export function Count({ name, label, value }: Field & { value?: number }) {
  return (
    <label>
      {label}{" "}
      <input
        name={name}
        inputMode="numeric"
        defaultValue={String(useFirst(value) ?? "")}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </label>
  );
}

export function Choice({ name, label, value, options }: Field & { value: string; options: [string, string][] }) {
  const [chosen, setChosen] = useState(value);
  return (
    <label>
      {label}{" "}
      <select name={name} value={chosen} onChange={({ currentTarget }) => setChosen(currentTarget.value)}>
        {options.map(([key, text]) => (
          <option value={key}>{text}</option>
        ))}
      </select>
    </label>
  );
}

export function Tick({ name, label, value = "yes", isOn }: Field & { value?: string; isOn?: boolean }) {
  return (
    <label class="tick">
      <input type="checkbox" name={name} value={value} defaultChecked={useFirst(isOn)} /> {label}
    </label>
  );
}

export const textIn = (form: FormData, name: string) => ((form.get(name) as string | null) ?? "").trim();

/** The whole number in a field, or nothing if it is blank. */
export function countIn(form: FormData, { name, label }: Field, least: number, most: number) {
  const typed = textIn(form, name).normalize("NFKC");
  if (!typed) return undefined;
  if (/^\+?\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
  throw new Slip(say("table.bad-number", { label, least, most }));
}
