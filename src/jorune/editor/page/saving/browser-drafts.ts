// Typing is kept in the browser from the keystroke until the server has it. A lock says which tab it belongs to.
import { now, outline, store, stored, update } from "../state";
import type { Draft } from "../types";
import type { Doc } from "./document";

export type BrowserDraft = Draft & { sent?: Draft };

const prefix = () => `draft ${outline.peek().id} `;
// No path has a `?`, since Windows refuses it.
const keyOf = (path: string, id?: string) => prefix() + path + (id ? `?${id}` : "");
const keys = () => Object.keys(localStorage).filter((key) => key.startsWith(prefix()));
const pathIn = (key: string) => key.slice(prefix().length).replace(/\?\w+$/, "");

export const draftsInTheBrowser = (path: string) =>
  keys().flatMap((key) => (pathIn(key) === path && stored<BrowserDraft>(key)) || []);

/** Notes and returns the paths of the drafts that have no owner. */
export async function noteBrowserDrafts() {
  const [listed, { held = [] }] = [keys(), await navigator.locks.query()];
  const left = keys().filter((key) => listed.includes(key) && !held.some(({ name = "?" }) => key.endsWith(name)));
  const paths = [...new Set(left.map(pathIn))].sort();
  if (paths.join() !== now().browserDrafts.join()) update({ browserDrafts: paths });
  return paths;
}

const releases = new Map<string, () => void>();
const unkept = new Set<string>();

/** Whether something would be lost if the page were closed now. */
export const hasUnkeptTyping = () => unkept.size > 0;

/** Returns whether this tab has become a draft's owner, which it is until it lets go or is closed. */
export function claim(path: string, { id }: Draft) {
  const name = id ?? keyOf(path);
  return new Promise<boolean>((resolve) => {
    void navigator.locks.request(name, { ifAvailable: true }, (lock) => {
      resolve(Boolean(lock));
      return lock && new Promise<void>((release) => releases.set(name, release));
    });
  });
}

export function letGo(path: string, { id }: Draft) {
  releases.get(id ?? keyOf(path))?.();
  releases.delete(id ?? keyOf(path));
}

/** Brings what the browser keeps into line with a change to an open file. */
export function keepInTheBrowser(before: Doc, after: Doc | undefined) {
  const [old, fresh] = [before.draft, after?.draft];
  const key = after && fresh && fresh !== after.kept && keyOf(after.path, fresh.id);
  if (key && (fresh !== old || after.sent !== before.sent || after.path !== before.path)) {
    if (store(key, { ...fresh, sent: after.sent })) unkept.delete(key);
    else unkept.add(key);
  }
  if (old && key !== keyOf(before.path, old.id)) {
    localStorage.removeItem(keyOf(before.path, old.id));
    unkept.delete(keyOf(before.path, old.id));
  }
  if (old && !fresh) letGo(before.path, old);
  if (after && fresh && !old) void claim(after.path, fresh);
}
