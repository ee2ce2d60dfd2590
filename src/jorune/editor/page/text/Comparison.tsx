// Two texts side by side, with what differs marked.
import { MergeView } from "@codemirror/merge";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { useEffect, useRef } from "preact/hooks";
import type { Pair } from "../types";

/** Each side is a label and a text. */
export function Comparison({ left, right }: { left: Pair; right: Pair }) {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const side = ([label, doc]: Pair) => ({
      doc,
      extensions: [
        EditorState.readOnly.of(true),
        EditorState.phrases.of({ "$ unchanged lines": "$ lines that are the same" }),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": label }),
      ],
    });
    const parent = holder.current ?? undefined;
    const view = new MergeView({ a: side(left), b: side(right), parent, collapseUnchanged: { margin: 2 } });
    return () => view.destroy();
  }, [left[1], right[1]]);
  return (
    <div class="comparison">
      <h3>{left[0]}</h3>
      <h3>{right[0]}</h3>
      <div ref={holder} />
    </div>
  );
}
