// What a box for Markdown has beyond one for plain text: shortcuts, completions, pasting and pictures.
import { autocompletion, type Completion, type CompletionContext } from "@codemirror/autocomplete";
import { Prec, type Extension } from "@codemirror/state";
import { EditorView, ViewPlugin, keymap, type ViewUpdate } from "@codemirror/view";
import { attempt } from "../parts/dialogs";
import { addToTheBook, picturesAmong } from "../parts/files";
import { pick } from "../parts/Picker";
import { choices, outline, tell } from "../state";
import type { Named } from "../types";
import { capital } from "../words";
import { insertBlock, insertInline, standingApart, toggleLines } from "./blocks";
import { markdownOf } from "./from-html";
import { ourMarkdown } from "./markdown";
import { toggleMark } from "./marks";
import { tabbing } from "./tabbing";
import { thumbnails } from "./thumbnails";
import { wrappedLines } from "./wrapped-lines";

function linkable(): Named[] {
  const { traits, sections } = choices.peek();
  const creatures = outline.peek().creatures.map((one) => ({ ...one, about: "Creature" }));
  return [...creatures, ...sections, ...traits.map((one) => ({ ...one, about: capital(one.kind) }))];
}

function completeLink(context: CompletionContext) {
  const typed = context.matchBefore(/!?\[\[[^[\]|\n]*/);
  if (!typed) return null;
  const isEmbed = typed.text.startsWith("!");
  const tables = choices.peek().habitats.map((name) => ({ id: `encounters: ${name}`, name, about: "Encounter table" }));
  const all = isEmbed
    ? [...linkable().filter(({ about }) => about !== "Trait" && about !== "Proficiency"), ...tables]
    : linkable();
  const options = all.map(({ id, name, about }): Completion => ({
    label: name,
    detail: about,
    apply(view, _, from, to) {
      const [rest = "", end] = /^[^[\]|\n]*(\]\]|\|)/.exec(view.state.sliceDoc(to, to + 200)) ?? [];
      const insert = id + (end ?? "]]");
      view.dispatch({
        changes: { from, to: to + rest.length, insert },
        selection: { anchor: from + insert.length },
        userEvent: "input.complete",
      });
    },
  }));
  return { from: typed.from + typed.text.indexOf("[") + 2, options, validFor: /^[^[\]|\n]*$/ };
}

export function pickLink(view: EditorView) {
  const { from, to } = view.state.selection.main;
  const hasWords = /^[^[\]|\n]*\S[^[\]|\n]*$/.test(view.state.sliceDoc(from, to));
  pick("Link to", linkable(), ({ id }) => insertInline(view, hasWords ? `[[${id}|¦¦]]` : `[[${id}]]`));
  return true;
}

export const pictureAt = (path: string, place = "") =>
  `![¦¦](${encodeURI(path).replaceAll("(", "%28").replaceAll(")", "%29")})${place && `{.${place}}`}`;

/** The places where pictures were dropped, which move with the text while those are on their way. */
const dropPlaces = ViewPlugin.define(() => ({
  places: new Set<{ at: number }>(),
  update({ changes }: ViewUpdate) {
    for (const place of this.places) place.at = changes.mapPos(place.at);
  },
}));

export async function placePictures(view: EditorView, files: File[], at: number) {
  const [place, places] = [{ at }, view.plugin(dropPlaces)?.places];
  const [doc, focused] = [view.state.doc, document.activeElement];
  places?.add(place);
  await addToTheBook(files, (added) => {
    const [first, ...more] = picturesAmong(added).map((path) => pictureAt(path));
    if (!first || !view.dom.isConnected) return tell("That is in the book's files now, but is not placed on a page.");
    const spelling = [first, ...more.map((one) => one.replaceAll("¦", ""))].join("\n\n");
    // Someone who has gone on typing keeps their place.
    insertBlock(view, spelling, place.at, view.state.doc !== doc || document.activeElement !== focused);
  }).finally(() => places?.delete(place));
}

function paste(event: ClipboardEvent, view: EditorView, takesPictures: boolean) {
  const [html = "", text = ""] = ["text/html", "text/plain"].map((type) => event.clipboardData?.getData(type));
  const files = [...(event.clipboardData?.files ?? [])];
  // A word processor puts a picture of the words beside the words themselves.
  if (files.length && !(html && text.trim())) {
    if (takesPictures) attempt(() => placePictures(view, files, view.state.selection.main.to));
    return takesPictures;
  }
  const markdown = markdownOf(html, text);
  if (!markdown) return false;
  const range = view.state.selection.main;
  const spaced = (text.match(/^ */)?.[0] ?? "") + markdown + (text.match(/ *$/)?.[0] ?? "");
  const isBlock = /\n|^(#|-|\d+\.|>)+ /.test(markdown);
  const { changes, start } = isBlock
    ? standingApart(view.state, range, markdown)
    : { changes: { from: range.from, to: range.to, insert: spaced }, start: range.from };
  view.dispatch({
    changes,
    selection: { anchor: start + (isBlock ? markdown : spaced).length },
    scrollIntoView: true,
    userEvent: "input.paste",
  });
  if (/<img\b/i.test(html)) tell("Its pictures were left out. Drop their files where you want them.");
  return true;
}

export const prose = (takesPictures: boolean): Extension => [
  ourMarkdown,
  wrappedLines,
  Prec.low(tabbing),
  takesPictures ? [dropPlaces, thumbnails] : [],
  autocompletion({ override: [completeLink], icons: false, interactionDelay: 0 }),
  EditorView.contentAttributes.of({ spellcheck: "true", autocapitalize: "sentences" }),
  Prec.high([
    keymap.of([
      { key: "Mod-b", run: (view) => toggleMark(view, "StrongEmphasis") },
      { key: "Mod-i", run: (view) => toggleMark(view, "Emphasis") },
      { key: "Mod-k", run: pickLink },
      { key: "Mod-Shift-x", run: (view) => toggleMark(view, "Strikethrough") },
      { key: "Mod-Shift-8", run: (view) => toggleLines(view, "list") },
      { key: "Mod-Shift-7", run: (view) => toggleLines(view, "numbers") },
    ]),
  ]),
  EditorView.domEventHandlers({
    paste: (event, view) => paste(event, view, takesPictures),
    drop(event, view) {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (!files.length || !takesPictures) return false;
      event.stopPropagation();
      attempt(() => placePictures(view, files, view.posAtCoords({ x: event.clientX, y: event.clientY }, false)));
      return true;
    },
  }),
];
