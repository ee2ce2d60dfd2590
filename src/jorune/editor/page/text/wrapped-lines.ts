// A text editor may have broken a paragraph's lines at a fixed width. Those breaks print as spaces, so they are shown
// as spaces, or the paragraph would be ragged here. The file keeps them, and a break that is typed here is always shown.
import { Annotation, StateField, type EditorState } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";

/** Marks a change that was not typed in this box. */
export const fromElsewhere = Annotation.define<boolean>();

// A line of a likely width, and then one that starts no block of its own.
const WRAPPED =
  /^(?!#|\||```|!\[|> ?\[!)(?:.{59,124}[^\s\\]|.{44,58}[\p{Ll},])(?=(\n(?:> ?| +)?)(?:[\p{L}(“‘"'_]|\*+[^\s*]|!\[\[.*\]\] *\S|\[[^^!]|\d+[^\d.)]))/gmu;

class Space extends WidgetType {
  toDOM = () => Object.assign(document.createElement("span"), { textContent: " " });
  ignoreEvent = () => false;
}
const asASpace = Decoration.replace({ widget: new Space() });

function breaksIn({ doc }: EditorState) {
  const text = doc.toString();
  const skipped = /^---\n[^]*?\n---\n/.exec(text)?.[0].length ?? 0;
  const found = [];
  for (const { index, 0: line, 1: gap = "" } of text.matchAll(WRAPPED)) {
    const end = index + line.length;
    if (index >= skipped && (line.startsWith(">") || !gap.includes(">")))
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
