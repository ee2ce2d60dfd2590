// An open file, with whatever has been typed into it. Each function here returns a new one, and does nothing else.
import type { BookFile, Draft, Message, SaveAnswer, Value, Values } from "../types";
import { isSame, mergeText, mergeValue, type Winner } from "./merge";

export interface Doc {
  /** It stays the same when the file is renamed, so that nothing is drawn afresh. */
  key: number;
  path: string;
  /** The file as the server last gave it, and the version of the book that was known by then. */
  file?: BookFile;
  seenAt?: string;
  /** The file as it last was when it was there. It is still shown, as other programs may take a file away for a moment. */
  last?: BookFile;
  /** The file as it last was when a form could show it. */
  form?: { values: Values; inherited: Values };
  asText: boolean;
  /** What the file does not yet have. If its base is not the file's version, the two conflict. */
  draft?: Draft;
  /** Its latest draft's id, which the server may still list for a moment after that is saved. */
  draftId?: string;
  /** The draft as it was when it was last sent, until an answer comes. */
  sent?: Draft;
  /** The draft as the server keeps it, because of its `faults` or a conflict. */
  kept?: Draft;
  faults: Message[];
  /** Why the last request failed. */
  failure: string;
  /** The key that is being typed into. It shows its `spelling`, and not the tidier value that was saved for it. */
  activeKey?: string;
  spelling?: { key: string; typed: Value; saved: Value };
}

const mapped = <T>(values: Values, change: (key: string, value: Value) => T) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, change(key, value)]));
const json = (value: Value) => JSON.stringify(value ?? null);
const wasIn = (draft: Draft, key: string) => JSON.parse(draft.was?.[key] ?? "null") as Value;

export const isInConflict = ({ draft, file, sent }: Doc) =>
  Boolean(draft && file && !sent && (draft.base !== file.version || (draft.values && !file.values)));

export const shownText = (doc: Doc) => doc.draft?.text ?? doc.last?.text ?? "";

export function shownValues({ form, draft, spelling, activeKey }: Doc): Values {
  const values = { ...form?.values };
  if (spelling && spelling.key === activeKey)
    values[spelling.key] = mergeValue(spelling.saved, spelling.typed, values[spelling.key], "theirs");
  return { ...values, ...draft?.values };
}

function newDraft(doc: Doc): Draft {
  return { id: crypto.randomUUID().replaceAll("-", ""), base: doc.last?.version ?? "" };
}

export function withText(doc: Doc, text: string): Doc {
  return { ...doc, draft: { ...(doc.draft ?? { ...newDraft(doc), original: shownText(doc) }), text } };
}

export function withValues(doc: Doc, changes: Values): Doc {
  const draft = doc.draft ?? newDraft(doc);
  const was = { ...mapped(changes, (key) => json(doc.form?.values[key])), ...draft.was };
  return { ...doc, draft: { ...draft, was, values: { ...draft.values, ...mapped(changes, (_, one) => one ?? null) } } };
}

/** Returns a draft as a change to a newer file, with the `winner`'s change wherever both have one. */
export function mergedWith(draft: Draft, file: BookFile, winner: Winner): Draft {
  const { text, original, values } = draft;
  if (values) {
    const merged = mapped(
      values,
      (key, mine) => mergeValue(wasIn(draft, key), mine, file.values?.[key], winner) ?? null,
    );
    return { ...draft, base: file.version, values: merged, was: mapped(values, (key) => json(file.values?.[key])) };
  }
  const canMerge = original !== undefined && file.version;
  const whole = winner === "mine" ? text : file.text;
  const merged = canMerge ? mergeText(original, text ?? "", file.text, winner) : whole;
  return { ...draft, base: file.version, original: file.text, text: merged };
}

/** Takes in the file as it now is. The draft goes on top of it if that loses neither's change. */
export function withFile(doc: Doc, file: BookFile): Doc {
  const form = file.values ? { values: file.values, inherited: file.inherited ?? {} } : doc.form;
  const next = {
    ...doc,
    file,
    form,
    last: file.version ? file : doc.last,
    path: file.path,
    asText: doc.asText || !form,
  };
  const { draft } = doc;
  if (!draft || (draft.values && !file.values)) return next;
  const isAsItWas = (key: string) => draft.was?.[key] === json(file.values?.[key]);
  const hasItsBase = draft.values ? Object.keys(draft.values).every(isAsItWas) : draft.original !== undefined;
  if (draft.base === file.version && hasItsBase) return next;
  if (draft.base === file.version && !draft.values) return { ...next, draft: { ...draft, original: file.text } };
  const [mine, theirs] = [mergedWith(draft, file, "mine"), mergedWith(draft, file, "theirs")];
  if (mine.text === theirs.text && isSame(mine.values, theirs.values)) return { ...next, draft: mine };
  // The versions are alike if this page's own save has changed one field through another.
  return draft.base === file.version ? { ...next, draft: mine } : next;
}

/** An earlier copy of a request may have been carried out, though its answer was lost. */
function withWhatGotThrough(draft: Draft, sent: Draft, file: BookFile): Draft {
  const again = mergedWith(sent, file, "mine");
  if (!sent.values) return file.version && again.text === file.text ? { ...draft, original: sent.text } : draft;
  const through = Object.entries(sent.values).filter(([key]) => isSame(again.values?.[key], file.values?.[key]));
  return { ...draft, was: { ...draft.was, ...mapped(Object.fromEntries(through), (_, value) => json(value)) } };
}

/** Takes in the answer to the save that was `sent`. Whatever has been typed since is still a draft. */
export function withAnswer(doc: Doc, { file, is_outdated, faults }: SaveAnswer): Doc {
  const { draft, sent } = doc;
  const next = { ...doc, sent: undefined, kept: undefined };
  if (!draft || !sent) return withFile(next, file);
  if (is_outdated) return withFile({ ...next, draft: withWhatGotThrough(draft, sent, file) }, file);
  const hasMore = JSON.stringify([draft.text, draft.values]) !== JSON.stringify([sent.text, sent.values]);
  let [left, { spelling }]: [Draft | undefined, Doc] = [draft, doc];
  if (sent.values) {
    const [values, was] = [{ ...draft.values }, { ...draft.was }];
    for (const [key, typed] of Object.entries(sent.values)) {
      if (faults.some((fault) => fault.trail[0] === key)) continue;
      was[key] = json(file.values?.[key]);
      if (json(values[key]) !== json(typed)) continue;
      if (key === doc.activeKey) spelling = { key, typed, saved: file.values?.[key] };
      delete values[key];
      delete was[key];
    }
    left = Object.keys(values).length ? { ...draft, values, was } : undefined;
  } else if (!faults.length) left = hasMore ? { ...draft, base: file.version, original: sent.text } : undefined;
  const merged = withFile({ ...next, draft: left, spelling, faults }, file);
  return hasMore ? merged : { ...merged, kept: merged.draft };
}

export const withoutDraft = (doc: Doc): Doc => ({
  ...doc,
  draft: undefined,
  sent: undefined,
  kept: undefined,
  spelling: undefined,
  faults: [],
});
