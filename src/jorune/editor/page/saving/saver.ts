// Brings each open file and the server into agreement, one request at a time, and keeps trying until they are.
import { computed, effect, untracked } from "@preact/signals";
import { go, openPath, pathOf } from "../places";
import { Refused, ask, wordsOf } from "../server";
import { browserDrafts, docs, now, outline, place, server, update } from "../state";
import type { BookFile, Value, Values } from "../types";
import {
  claim,
  draftsInTheBrowser,
  hasUnkeptTyping,
  keepInTheBrowser,
  letGo,
  noteBrowserDrafts,
  type BrowserDraft,
} from "./browser-drafts";
import * as document from "./document";
import type { Doc } from "./document";
import type { Winner } from "./merge";

const PAUSE_MILLISECONDS = 85;
const RETRY_MILLISECONDS = 1000;

export const openDoc = computed(() => docs.value.find((doc) => doc.path === openPath.value));

/** The files that have a draft which this tab is not working on. */
export const waitingDrafts = computed(() => {
  const isOurs = (path: string, id: string) => docs.value.some((doc) => doc.path === path && doc.draftId === id);
  const kept = server.value?.drafts?.filter(({ path, id }) => !isOurs(path, id)) ?? [];
  return [...new Set([...kept.map(({ path }) => path), ...browserDrafts.value])];
});

const docWith = (key: number) => now().docs.find((doc) => doc.key === key);
const pauses = new Map<number, ReturnType<typeof setTimeout>>();
const queues = new Map<number, Promise<unknown>>();
let lastKey = 0;

export function changeDoc(key: number, change: (doc: Doc) => Doc | undefined) {
  const before = docWith(key);
  if (!before) return;
  let after = change(before);
  if (after?.draft) after = { ...after, draftId: after.draft.id ?? "" };
  keepInTheBrowser(before, after);
  update({ docs: now().docs.flatMap((doc) => (doc === before ? (after ?? []) : doc)) });
}

function take(key: number, file: BookFile, change: (doc: Doc) => Doc) {
  const { moved_to: path } = file;
  changeDoc(key, (doc) => (path ? { ...doc, path, sent: undefined, kept: undefined, seenAt: undefined } : change(doc)));
  if (path && pathOf(now().place) === file.path)
    go(
      now().place.replace(file.path, () => path),
      undefined,
      true,
    );
}

/** Takes up a draft that no open tab has, if there is one. Returns whether it did. */
async function adoptDraft(key: number, { path, drafts }: BookFile) {
  for (const wanted of [...draftsInTheBrowser(path), ...drafts]) {
    if (!(await claim(path, wanted))) continue;
    try {
      // Its owner may have finished with it since it was listed.
      const file = await ask("open", { path });
      const all: BrowserDraft[] = [...draftsInTheBrowser(path), ...file.drafts];
      const found = all.find(({ id }) => id === wanted.id);
      if (!found || docWith(key)?.draft) continue;
      const { id, base, text, original, values, was, sent } = found;
      const draft = { id, base, text, original, values, was };
      changeDoc(key, (doc) => ({ ...doc, draft, sent, asText: !values, seenAt: undefined }));
      if (!sent) take(key, file, (doc) => document.withFile(doc, file));
      return true;
    } finally {
      if (!docWith(key)?.draft || docWith(key)?.draft?.id !== wanted.id) letGo(path, wanted);
    }
  }
  return false;
}

/** Makes the one request that is next needed. Returns whether there was one. */
async function step(doc: Doc) {
  const { key, path, draft } = doc;
  const seenAt = outline.peek().version;
  const isNew = draft && draft !== doc.kept;
  const typed = doc.sent ?? (isNew && doc.seenAt && !document.isInConflict(doc) ? draft : undefined);
  if (typed) {
    changeDoc(key, (doc) => ({ ...doc, sent: typed }));
    const answer = await ask("save", { path, typed });
    take(key, answer.file, (doc) => ({ ...document.withAnswer(doc, answer), seenAt }));
  } else if (doc.seenAt !== seenAt) {
    const file = await ask("open", { path });
    if (!doc.file && !draft && (await adoptDraft(key, file))) return true;
    // A draft's faults may have been mended in another file, so it is tried again.
    take(key, file, (doc) => ({ ...document.withFile(doc, file), seenAt, kept: undefined }));
  } else if (isNew) {
    if (doc.file?.version) await ask("keep", { path, typed: draft });
    else return false;
    changeDoc(key, (doc) => ({ ...doc, kept: draft }));
  } else return false;
  return true;
}

function inTurn<T>(key: number, work: () => Promise<T>) {
  const done = (queues.get(key) ?? Promise.resolve()).then(work);
  const queue: Promise<unknown> = done.catch(() => {}).then(() => queues.get(key) === queue && queues.delete(key));
  queues.set(key, queue);
  return done;
}

/** Does all that a file needs, or as much as can be done now. It is closed then, unless it is shown or unsaved. */
function settle(key: number) {
  return inTurn(key, async () => {
    try {
      for (let doc, isBusy = true; isBusy && (doc = docWith(key)) && !pauses.has(key);) {
        isBusy = await step(doc);
        if (docWith(key)?.failure) changeDoc(key, (doc) => ({ ...doc, failure: "" }));
      }
    } catch (error) {
      const isRefused = error instanceof Refused;
      changeDoc(key, (doc) => ({ ...doc, failure: wordsOf(error), sent: isRefused ? undefined : doc.sent }));
    }
    const doc = docWith(key);
    if (doc && doc.key !== openDoc.peek()?.key && !doc.sent && doc.draft === doc.kept) changeDoc(key, () => undefined);
  });
}

function docAt(path: string) {
  const found = now().docs.find((doc) => doc.path === path);
  if (!found) update({ docs: [...now().docs, { key: ++lastKey, path, asText: false, faults: [], failure: "" }] });
  return found?.key ?? lastKey;
}

function edit(key: number, change: (doc: Doc) => Doc) {
  changeDoc(key, change);
  clearTimeout(pauses.get(key));
  pauses.set(
    key,
    setTimeout(() => void saveNow(key), PAUSE_MILLISECONDS),
  );
}

function saveNow(key: number) {
  clearTimeout(pauses.get(key));
  pauses.delete(key);
  return settle(key);
}

export const editText = (key: number, text: string) => edit(key, (doc) => document.withText(doc, text));

/** Changes some of a form's values. `change` is given them as they are by then, even if the file must first be opened. */
export function editValues(path: string, change: (shown: Values) => Values) {
  const key = docAt(path);
  const apply = () => edit(key, (doc) => document.withValues(doc, change(document.shownValues(doc))));
  const isReady = (doc?: Doc) => doc?.form && doc.draft?.text === undefined;
  if (isReady(docWith(key))) return Promise.resolve(apply());
  return inTurn(key, async () => {
    for (let doc; (doc = docWith(key)) && !doc.file;) await step(doc);
    if (!isReady(docWith(key))) throw new Refused("That file needs mending first.");
    apply();
  });
}

export const editValue = (path: string, key: string, change: (old: Value) => Value) =>
  editValues(path, (shown) => ({ [key]: change(shown[key]) }));

/** Saves all that can be saved, as must be done before a change to the whole book. */
export async function saveAll() {
  await Promise.all(now().docs.map((doc) => saveNow(doc.key)));
  const failed = now().docs.find((doc) => doc.draft && doc.failure);
  if (failed) throw new Refused(`Some typing could not be saved first. ${failed.failure}`);
}

/** Ends a conflict in the `winner`'s favour, or with no winner drops the whole draft. What loses is kept too. */
export async function resolve(key: number, winner?: Winner) {
  await inTurn(key, async () => {
    const { path, draft, file } = docWith(key) ?? {};
    if (!path || !draft || !file) return;
    if (winner !== "mine") await ask("set_aside", { path, typed: draft });
    changeDoc(key, (doc) =>
      winner && doc.draft
        ? { ...doc, draft: document.mergedWith(doc.draft, file, winner) }
        : document.withoutDraft(doc),
    );
  });
  await saveNow(key);
}

export async function takeUpDraft({ key, path }: Doc) {
  const isTaken = await inTurn(key, async () => adoptDraft(key, await ask("open", { path })));
  if (!isTaken) throw new Refused("It is open in another tab. Go there, or close that tab first.");
  await saveNow(key);
}

export function keepSaving() {
  const settleIdle = () => now().docs.forEach(({ key }) => queues.has(key) || void settle(key));
  effect(() => {
    const [path, asText] = [openPath.value, place.value.startsWith("text:")];
    untracked(() => {
      if (!path) return;
      const key = docAt(path);
      changeDoc(key, (doc) => (doc.draft ? doc : { ...doc, asText: asText || Boolean(doc.file && !doc.form) }));
      void settle(key);
    });
  });
  const news = computed(() => `${openPath.value} ${outline.value.version}`);
  effect(() => {
    void news.value;
    untracked(() => now().docs.forEach(({ key }) => void settle(key)));
  });
  void noteBrowserDrafts().then((paths) => paths.forEach((path) => void settle(docAt(path))));
  setInterval(() => {
    settleIdle();
    void noteBrowserDrafts();
  }, RETRY_MILLISECONDS);
  addEventListener("beforeunload", (event) => hasUnkeptTyping() && event.preventDefault());
}
