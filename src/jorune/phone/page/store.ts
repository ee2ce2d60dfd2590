// The one state. It is stored after every change, and shared by all the tabs, since each scan opens another.
import { computed, signal } from "@preact/signals";
import { book } from "./book";
import { following } from "./model/fights";
import { migrated } from "./model/migration";
import { EMPTY, fightOf, partyOf } from "./model/table";
import type { Stored, Table } from "./model/types";

const FOLDER = new URL(".", location.href).pathname;
const [KEY, OLD_KEY] = [`jorune parties ${FOLDER}`, `jorune ${FOLDER}`];
const MOST_UNDONE = 80;

const stored = signal<Stored>({ past: [EMPTY], editions: [] });
let lastText: string | null = null;

export const isKept = signal(true);
/** What the page has to say about the last thing that was done, with any one thing that can be done about it. */
export const notice = signal<{ words: string; offer?: [label: string, act: () => void] }>({ words: "" });
export const tell = (...sentences: string[]) => (notice.value = { words: [...new Set(sentences)].join(" ").trim() });

export const table = computed(() => following(stored.value.past.at(-1) ?? EMPTY, book));
export const party = computed(() => partyOf(table.value));
export const fight = computed(() => fightOf(table.value));
export const edition = computed(
  () => stored.value.editions.find(({ mark }) => mark === fight.value.play?.edition) ?? book.edition,
);
export const mayUndo = computed(() => stored.value.past.length > 1);

/** If the phone has too little room, less can be undone after a reload. */
function write({ past, editions }: Stored): boolean {
  try {
    const text = JSON.stringify({ past, editions });
    localStorage.setItem(KEY, text);
    lastText = text;
    return true;
  } catch {
    return past.length > 1 && write({ past: past.slice(-(past.length >> 1)), editions });
  }
}

function keep(all: Table[], known = stored.value.editions) {
  const past = all.slice(-MOST_UNDONE);
  const used = new Set(past.flatMap(({ fights }) => fights.map(({ play }) => play?.edition)));
  const editions = [...known, book.edition].filter(({ mark }) => used.delete(mark));
  stored.value = { past, editions };
  isKept.value = write(stored.value);
}

/** Takes up what another tab has done. A tab that was asleep is not told of it. */
export function catchUp() {
  try {
    const [text, old] = [localStorage.getItem(KEY), localStorage.getItem(OLD_KEY)];
    if (text && text !== lastText) stored.value = JSON.parse((lastText = text)) as Stored;
    if (text || !old || !isKept.value) return;
    const { past, editions } = migrated(old, book);
    keep(past, editions);
    if (isKept.value) localStorage.removeItem(OLD_KEY);
  } catch {
    isKept.value = false;
  }
}

/** Makes a change as one step that can be undone, or else as part of the last step. */
export function change(changed: (table: Table) => Table, { isAStep = true } = {}) {
  catchUp();
  const next = changed(table.value);
  if (isAStep) tell();
  if (JSON.stringify(next) !== JSON.stringify(table.value))
    keep([...stored.value.past.slice(0, isAStep ? undefined : -1), next]);
}

export function undo() {
  catchUp();
  tell();
  if (mayUndo.value) keep(stored.value.past.slice(0, -1));
}
