// The book that this page came with, and its words.
import book from "./table-book.js";

export { book };

export const say = (key: string, facts: Record<string, string | number> = {}) =>
  (book.phrases[key] ?? key).replace(/\{(\w+)\}/g, (all, name: string) => String(facts[name] ?? all));

export const signed = (number: number) => (number < 0 ? `−${-number}` : `+${number}`);

/** Names some fighters, with the number of each kind. */
export function grouped(names: string[]) {
  const counted = (name: string, count: number) => (count > 1 ? say("copies", { count, name }) : name);
  return [...new Set(names)].map((name) => counted(name, names.filter((one) => one === name).length)).join(", ");
}
