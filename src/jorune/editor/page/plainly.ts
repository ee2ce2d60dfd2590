// The server words its messages for someone with a text editor and a terminal. This rewords them for the forms.
import { nameOf, stemOf } from "./places";
import { outline, schemas } from "./state";
import type { Change, Message, Schema } from "./types";
import { capital, labelOf, optionOf } from "./words";

export const FLAGS: Record<string, string> = {
  spine: "Spine's width",
  sheet: "Their template's sheet",
  "cover-at": "The cover's place on it",
  barcode: "Barcode's place",
  multiple: "Pages must divide by",
  binding: "Binding",
};

const ADVICE: [RegExp, string][] = [
  [/add the line `[^`]*` \(.*\)|add `hp: …` for .*/, "fill it in"],
  [/fill it in: .*/, "fill it in"],
  [/put a backslash before it to print it so, or see .*/, "finish it, or put a \\ before it to print it as it stands"],
  [
    /name it after a key, or move it .*/,
    "give it the name of one of a creature's fields, such as Description, which is on the site too",
  ],
  [/ to extend$/, " for this to be a variant of"],
  [/, here and on line \d+/, ""],
  [/add `[^`]*` to `contents` in book\.yaml, or move it elsewhere/, "add it to the book's Contents, or delete it"],
  [
    /list a font that has it under `fonts: fallback:` in book\.yaml/,
    "add a font that has it, under Missing letters in the book's Fonts",
  ],
  [/describe it in `[^`]*`, or use .*/, "choose another, or make it"],
  [/write `to: self`, or `to: opponent` if that is meant/, "choose whom it acts on"],
  [/an id is the name of a file .*/, "choose another"],
  [/(if its file was renamed, put the new id here; |to copy the shipped one, run ).*/, "choose another"],
  [/add a line such as `cover: .*/, "choose a cover picture"],
  [/copy the (image|font) into the book, and give its path .*/, "add it to the book, or choose another"],
  [/move it to a line of its own that starts with `# `/, "take it out"],
  [/write `weapon: natural`, or take `.*` out/, "give it a natural weapon, or take that trait out"],
  [/give the percent .*\{focus=.*/, "click it, under Insert and This picture's place, crop and white"],
  [/, which `--online` keeps apart/, ". The pack for playing online has a folder for those"],
  [/place one in the editor, or add .*|give the percent across and down.*/, "place it with Pins on the map"],
  [/put \{\.map\} after a picture/, "choose one with Pins on the map"],
  [/give `lead: true` to/, "switch on Leads in a grapple for"],
  [/put `rideable: true` in its file/, "switch on Can be ridden"],
  [/put `publish_secrets: true` in book\.yaml/, "switch that on in the book's settings"],
  [/, with the ruling `swallow: ends`/, ", under Rulings"],
  [/`jorune copy wording` lists them/, "type it just as the book prints it"],
  [/\.? `jorune validate FILE` lists all of one file's/, ""],
  [/(add|import it again with) --force/, "tick “Change creatures that are already in the book”"],
  [/choose another --out, or tick “[^”]*” to replace it/, "move it out of the book's build folder"],
  [/build with --binding (\w+)/, "choose the binding `binding=$1`"],
  [/leave out --spine, or --binding saddle/, "leave the spine's width blank"],
  [/leave out --multiple/, "let the pages divide by 4"],
  [/add --paper a5 to fold A4, or --paper half-letter to fold letter/, "set the book's Paper to A5 or Half letter"],
  [/try fewer products with --only, .*/, "make fewer things at once"],
  [/ in book\.ya?ml/, " in the book's settings"],
];

const keysIn = (schema?: Schema): string[] =>
  Object.entries((schema?.items ?? schema)?.properties ?? {}).flatMap(([key, inner]) => [key, ...keysIn(inner)]);
let keys: Set<string> | undefined;

function quotation(words: string) {
  keys ??= schemas.peek() && new Set(Object.values(schemas.peek() ?? {}).flatMap(keysIn));
  const [, key, between, value] = /^(\w+)(: |=)([\w-]+|…)$/.exec(words) ?? [];
  if (key && value && between === "=") return `“${optionOf(key, value)}”`;
  if (key && value && keys?.has(key)) return value === "…" ? labelOf(key) : `${labelOf(key)} “${optionOf(key, value)}”`;
  return keys?.has(words) ? labelOf(words) : `“${words}”`;
}

export const pathsAsNames = (text: string) =>
  text
    .replace(
      /[^\s`“(]*\b((?:creatures|characters|traits|proficiencies|parties|chapters)\/[^`,;:\n]+?\.(?:ya?ml|md|markdown))\b/g,
      (_, path: string) => nameOf(path),
    )
    .replace(/\b(?:art|fonts)\/[^\s`,;:]+\.\w+/g, stemOf)
    .replace(/\bbook\.ya?ml\b/, "the book's settings");

export function plainly(text: string) {
  if (!outline.peek()?.choices) return capital(text.replace(/`([^`]*)`/g, "“$1”")); // a reader works in the files
  for (const [pattern, words] of ADVICE) text = text.replace(pattern, words);
  text = text.replace(/--([a-z-]+)/g, (flag, name: string) => (FLAGS[name] ? `“${FLAGS[name]}”` : flag));
  return capital(pathsAsNames(text).replace(/`([^`]*)`/g, (_, words: string) => quotation(words)));
}

const sentence = (words: string) => capital(words) + (/[.?!]$/.test(words) ? "" : ".");

/** With `asText`, it is for someone who is looking at the file itself, as they must for a fault that is in no field. */
export function messageWords({ problem, remedy, path, trail, code }: Message, asText = false) {
  asText ||= path.startsWith("templates/") || (/\.ya?ml$/i.test(path) && (!trail.length || code === "unknown-key"));
  const reword = asText ? (text: string) => text.replace(/`([^`]*)`/g, "“$1”") : plainly;
  return [problem, remedy].filter(Boolean).map(reword).map(sentence).join(" ");
}

export function changeWords({ label }: Change) {
  const [, undoing = "", what = ""] = /^((?:Undo|Redo): )?(.*)$/s.exec(label) ?? [];
  const [, edited, path] = /^Edit (\w+(?:, \w+)*) in (.*)$/.exec(what) ?? [];
  const fields = edited?.split(", ").map((key) => labelOf(key));
  const [, old, name] = /^Rename (.*?\.\w+) as (.*)$/.exec(what) ?? [];
  if (old) return `${undoing}Rename ${stemOf(old)} as ${name}`;
  return undoing + pathsAsNames(fields ? `Edit ${fields.join(", ")} in ${path}` : what);
}
