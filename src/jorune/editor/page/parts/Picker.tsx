// Choosing one of many things by typing part of its name.
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog, attempt, closeDialog, showDialog } from "./dialogs";

const MOST_SHOWN = 80;
// Where an `about` is longer than this, they describe the things, so are shown whole and are searched too.
const LONGEST_TAG = 60;
const folded = (words: string) => words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

interface Item {
  name: string;
  about?: string;
  /** Other words that someone may look for it by. */
  also?: string;
}

function Picker<T extends Item>({ title, items, use }: { title: string; items: T[]; use: (item: T) => unknown }) {
  const [{ typed, at }, setSearch] = useState({ typed: "", at: 0 });
  const [list, id] = [useRef<HTMLUListElement>(null), useId()];
  const words = folded(typed).split(/\s+/);
  const isDescribed = items.some(({ about = "" }) => about.length > LONGEST_TAG);
  const has = (text: string) => words.every((word) => folded(text).includes(word));
  const rank = ({ name }: T) => Number(!folded(name).startsWith(folded(typed.trim()))) + Number(!has(name));
  const found = items.filter(({ name, about = "", also = "" }) => has(`${name} ${also} ${isDescribed ? about : ""}`));
  const shown = found.sort((a, b) => rank(a) - rank(b)).slice(0, MOST_SHOWN);
  useLayoutEffect(() => void list.current?.children[at]?.scrollIntoView({ block: "nearest" }), [at]);
  const choose = (item?: T) => {
    if (!item) return;
    closeDialog();
    attempt(() => use(item));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const way = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (way === undefined) return;
    event.preventDefault();
    if (way) setSearch({ typed, at: (at + way + shown.length) % shown.length || 0 });
    else choose(shown[at]);
  };
  return (
    <Dialog title={title} kind="picker">
      <input
        type="text"
        role="combobox"
        aria-label={title}
        aria-expanded
        aria-controls={id}
        aria-activedescendant={shown[at] && `${id}-${at}`}
        placeholder="Type to find…"
        value={typed}
        onInput={(event) => setSearch({ typed: event.currentTarget.value, at: 0 })}
        onKeyDown={onKeyDown}
      />
      <ul id={id} ref={list} role="listbox" aria-label={title} tabIndex={0}>
        {shown.map((item, n) => (
          <li
            id={`${id}-${n}`}
            role="option"
            class={isDescribed ? "described" : ""}
            aria-label={item.name}
            aria-selected={n === at}
            onClick={() => choose(item)}
          >
            <span>{item.name}</span>
            <small>{item.about}</small>
          </li>
        ))}
      </ul>
      {found.length !== shown.length && <small>Type to find any of the {found.length - shown.length} others.</small>}
      {!found.length && <small>{typed ? "Nothing has that name." : "There is nothing to choose from yet."}</small>}
    </Dialog>
  );
}

export const pick = <T extends Item>(title: string, items: T[], use: (item: T) => unknown) =>
  showDialog(<Picker title={title} items={items} use={use} />);
