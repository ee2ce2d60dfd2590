// The fields that hold several values.
import { ArrowDown, ArrowUp, GripVertical, Pencil, Plus, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, IconButton, Link, Tick, useFew } from "../parts/controls";
import { pick } from "../parts/Picker";
import { stemOf } from "../places";
import { whereItWas } from "../saving/merge";
import { choices, outline } from "../state";
import type { Value } from "../types";
import { adopt } from "../views/operations";
import { optionOf } from "../words";
import { ALSO } from "./effect-words";
import { Frame } from "./Frame";
import { Input } from "./simple";
import { changeItems, isGiven, itemOf, itemsOf, labelFor, listOf, textOf, type Slot } from "./slot";

const FEW = 12;
export const slug = (words: string) => words.toLowerCase().replace(/[^\p{L}\d]/gu, "");

/** A key for each item that stays with it when others come, go or move, so that the one being typed into is never redrawn. */
function useKeys(items: Value[]) {
  const last = useRef({ items: [] as Value[], keys: [] as number[], made: 0 }).current;
  const keys = whereItWas(last.items, items).map((from) => last.keys[from] ?? ++last.made);
  Object.assign(last, { items, keys });
  return keys;
}

interface RowsProps {
  slot: Slot;
  nameOf: (item: Value, at: number) => string;
  row: (item: Slot, handles: ComponentChildren, at: number) => ComponentChildren;
  /** It is given the function that adds an item. */
  add: (use: (item: Value) => void) => unknown;
  addWords: string;
  kind?: "cards" | "draggable";
}

export function Rows({ slot, nameOf, row, add, addWords, kind }: RowsProps) {
  const items = itemsOf(slot);
  const [keys, holder] = [useKeys(items), useRef<HTMLUListElement>(null)];
  const [{ from, over }, setDrag] = useState<{ from?: number; over?: number }>({});
  const [added, setAdded] = useState<{ at: number }>();
  const mustShow = (at: number) =>
    at >= (added?.at ?? Infinity) || slot.messages.some((one) => one.trail[slot.trail.length] === at);
  const { shown, more } = useFew([...items.keys()], FEW, mustShow);
  useLayoutEffect(() => {
    const field = added && holder.current?.lastElementChild?.querySelector<HTMLElement>("input, select");
    field?.focus();
    if (field instanceof HTMLInputElement) field.select();
  }, [added]);
  const move = (from: number, to: number) =>
    changeItems(slot, (all) => all.toSpliced(from, 1).toSpliced(to, 0, all[from]));
  const use = (item: Value) => {
    changeItems(slot, (all) => [...all, item]);
    setAdded({ at: Math.min(items.length, added?.at ?? Infinity) });
  };
  const handles = (at: number, name = nameOf(items[at], at)) => (
    <span class="handles">
      {items.length > 1 && (
        <IconButton label={`Move ${name} up`} icon={ArrowUp} onClick={() => at > 0 && move(at, at - 1)} />
      )}
      {items.length > 1 && (
        <IconButton
          label={`Move ${name} down`}
          icon={ArrowDown}
          onClick={() => at < items.length - 1 && move(at, at + 1)}
        />
      )}
      <IconButton label={`Remove ${name}`} icon={X} onClick={() => changeItems(slot, (all) => all.toSpliced(at, 1))} />
    </span>
  );
  const dragging = (at: number) => ({
    draggable: true,
    onDragStart(event: DragEvent) {
      event.dataTransfer?.setData("application/x-row", String(at));
      setDrag({ from: at });
    },
    onDragOver(event: DragEvent) {
      if (from === undefined) return;
      event.preventDefault();
      setDrag({ from, over: at });
    },
    onDrop: () => from !== undefined && move(from, at),
    onDragEnd: () => setDrag({}),
  });
  const dropSide = (at: number) =>
    over !== at || from === undefined || from === at ? "" : from < at ? "drop-below" : "drop-above";
  return (
    <Frame slot={slot} kind="group" hasFields={kind === "cards"}>
      {() => (
        <>
          <ul
            ref={holder}
            class={`rows ${kind ?? ""} ${!isGiven(slot.value) && isGiven(slot.inherited) ? "usual" : ""}`}
          >
            {shown.map((at) => (
              <li key={keys[at]} class={dropSide(at)} {...(kind === "draggable" && dragging(at))}>
                {kind === "draggable" && <GripVertical size={14} aria-hidden />}
                {row(itemOf(slot, at), handles(at), at)}
              </li>
            ))}
          </ul>
          <p class="adding">
            {items.length < (slot.schema.maxItems ?? Infinity) && (
              <Button kind="quiet" icon={Plus} label={addWords} onClick={() => add(use)} />
            )}
            {more}
          </p>
        </>
      )}
    </Frame>
  );
}

export function WordList({ slot }: { slot: Slot }) {
  const [id, isHabitat] = [useId(), slot.key === "habitat"];
  const row = (item: Slot, handles: ComponentChildren, at: number) => (
    <>
      <Input slot={item} label={`${labelFor(slot)} ${at + 1}`} blank="" list={isHabitat ? id : undefined} />
      {handles}
    </>
  );
  const noun = labelFor(slot).toLowerCase().replace(/s$/, "");
  return (
    <>
      <Rows
        slot={slot}
        row={row}
        nameOf={(item) => textOf(item) || "this"}
        add={(use) => use("")}
        addWords={`Add ${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`}
      />
      {isHabitat && (
        <datalist id={id}>
          {choices.value.habitats.map((name) => (
            <option value={name} />
          ))}
        </datalist>
      )}
    </>
  );
}

/** An author's own labels, each with its value. */
export function Pairs({ slot }: { slot: Slot }) {
  const [noun, ...sides] = slot.key === "facts" ? ["fact", "Label", "Value"] : ["phrase", "Ours", "Yours"];
  const row = (pair: Slot, handles: ComponentChildren, at: number) => (
    <>
      {sides.map((side, n) => (
        <Input
          slot={{
            ...pair,
            messages: [],
            value: listOf(pair.value)[n],
            change: (next) => pair.change((old) => listOf(old).with(n, next(null))),
          }}
          label={`${side} of ${noun} ${at + 1}`}
          blank={side}
        />
      ))}
      {handles}
    </>
  );
  return (
    <Rows
      slot={slot}
      row={row}
      nameOf={(pair) => textOf(listOf(pair)[0]) || "this"}
      add={(use) => use(["", ""])}
      addWords={`Add a ${noun}`}
    />
  );
}

export function Contents({ slot }: { slot: Slot }) {
  const chapters = outline.value.things.filter((one) => one.kind === "chapter");
  const parts = slot.schema.items?.examples ?? [];
  const bare = (path: string) => slug(path.replace(/^(\.\/)?(chapters\/)?|\.(md|markdown)$/gi, ""));
  const chapterOf = (item: Value) =>
    parts.includes(textOf(item)) ? undefined : chapters.find(({ path }) => bare(path) === bare(textOf(item)));
  const nameOf = (item: Value) =>
    chapterOf(item)?.name ?? (parts.includes(textOf(item)) ? optionOf("contents", textOf(item)) : stemOf(textOf(item)));
  const absent = [
    ...chapters
      .filter((one) => !itemsOf(slot).some((item) => chapterOf(item) === one))
      .map(({ path, name }) => ({ id: path, name, about: "Chapter" })),
    ...parts
      .filter((part) => !itemsOf(slot).includes(part))
      .map((id) => ({ id, name: nameOf(id), about: "Made for you" })),
  ];
  const row = ({ value }: Slot, handles: ComponentChildren) => (
    <>
      <span class={chapterOf(value) ? "own" : ""}>{nameOf(value)}</span>
      {handles}
    </>
  );
  return (
    <Rows
      slot={slot}
      kind="draggable"
      row={row}
      nameOf={nameOf}
      add={(use) => pick("Add to the contents", absent, ({ id }) => use(id))}
      addWords="Add a part or a chapter"
    />
  );
}

export function Traits({ slot }: { slot: Slot }) {
  const [kind, known] = [slot.key === "special" ? "trait" : "proficiency", choices.value.traits];
  const traitOf = (item: Value) =>
    known.find(({ id, name }) => [id, name].some((one) => slug(one) === slug(textOf(item))));
  const absent = known.filter((one) => one.kind === kind && !itemsOf(slot).some((item) => traitOf(item) === one));
  const chip = (item: Value, at: number) => {
    const { id, name = textOf(item), about, is_example } = traitOf(item) ?? {};
    const file = outline.value.things.find(
      (one) => one.kind === traitOf(item)?.kind && slug(stemOf(one.path)) === slug(id ?? ""),
    );
    return (
      <li key={`${textOf(item)} ${at}`} title={about}>
        {file ? <Link to={file.path}>{name}</Link> : <span>{name}</span>}
        {id && is_example && (
          <IconButton
            label={`Copy ${name} into the book, to change it`}
            icon={Pencil}
            onClick={() => adopt(id, name)}
          />
        )}
        <IconButton
          label={`Remove ${name}`}
          icon={X}
          onClick={() => changeItems(slot, (all) => all.toSpliced(at, 1))}
        />
      </li>
    );
  };
  const offered = absent.map((one) => ({ ...one, also: one.is_example ? ALSO[one.id] : "" }));
  const add = () => pick(`Add a ${kind}`, offered, ({ id }) => changeItems(slot, (all) => [...all, id]));
  return (
    <Frame slot={slot} kind="group">
      {() => (
        <div class="chips">
          <ul class={isGiven(slot.value) ? "" : "usual"}>{itemsOf(slot).map(chip)}</ul>
          <Button kind="quiet" icon={Plus} label={`Add a ${kind}`} onClick={add} />
        </div>
      )}
    </Frame>
  );
}

export function Ticks({ slot }: { slot: Slot }) {
  const tick = (one: string) => (
    <Tick
      label={optionOf(slot.key, one)}
      checked={itemsOf(slot).includes(one)}
      onChange={(on) => changeItems(slot, (all) => (on ? [...all, one] : all.filter((item) => item !== one)))}
    />
  );
  return (
    <Frame slot={slot} kind="group">
      {() => <div class="ticks">{slot.schema.items?.enum?.map(tick)}</div>}
    </Frame>
  );
}
