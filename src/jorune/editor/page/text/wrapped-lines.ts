// A text editor may have broken a paragraph's lines at a fixed width. Those breaks print as spaces, so they are shown
// as spaces, or the paragraph would be ragged here. The file keeps them, and a break that is typed here is always shown.
import { Annotation, StateField, type EditorState, type Range } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";

/** Marks a change that was not typed in this box. */
export const fromElsewhere = Annotation.define<boolean>();

// A line of a likely width, and then one that plainly goes on from it. This must never hide a break that
// `text/markdown/typed.py` keeps, as it does before a label, and after a short line in a text that has very long ones.
const WRAPPED =
  /^(?!#|\||```|!\[|> ?\[!)(?:.{61,124}[^\s\\]|.{44,60}[\p{Ll},])(?=(\n(?:> ?| +)?)(?![\p{Lu}\d][\p{L}\d’' ]{0,24}:\s)(?:[\p{L}(“‘"'_]|\*+\p{Ll}|!\[\[.*\]\] *\S|\[[^^!]|\d+(?:d\d| \p{Ll})))/gmu;
const [VERSE_LINE, UNWRAPPED] = [62, /^[^|\n]{201}/m];

class Space extends WidgetType {
  toDOM = () => Object.assign(document.createElement("span"), { textContent: " " });
  ignoreEvent = () => false;
}
const asASpace = Decoration.replace({ widget: new Space() });

function breaksIn({ doc }: EditorState) {
  const text = doc.toString();
  const skipped = /^---\n[^]*?\n---\n/.exec(text)?.[0].length ?? 0;
  const [found, shortest] = [[], UNWRAPPED.test(text) ? VERSE_LINE : 0] as [Range<Decoration>[], number];
  for (const { index, 0: line, 1: gap = "" } of text.matchAll(WRAPPED)) {
    const end = index + line.length;
    if (index >= skipped && line.length >= shortest && (line.startsWith(">") || !gap.includes(">")))
      found.push(asASpace.range(end, end + gap.length));
  }
  return Decoration.set(found);
}

export const wrappedLines = StateField.define({
  create: breaksIn,
  update: (breaks, change) => (change.annotation(fromElsewhere) ? breaksIn(change.state) : breaks.map(change.changes)),
  provide: (field) => [
    EditorView.decorations.from(field),
    EditorView.atomicRanges.of((view) => view.state.field(field)),
  ],
});
