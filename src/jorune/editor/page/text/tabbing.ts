// Tab goes from cell to cell in a table, and indents an item of a list. Anywhere else it leaves the box, as usual.
import { indentLess, indentMore } from "@codemirror/commands";
import { indentUnit } from "@codemirror/language";
import { keymap, type EditorView } from "@codemirror/view";
import { nodesAt, type Span } from "./marks";

function cellsIn(view: EditorView, table: Span) {
  const rows: Span[][] = [];
  for (let at = table.from; at < table.to; at = view.state.doc.lineAt(at).to + 1) {
    const { text, from } = view.state.doc.lineAt(at);
    if (/^[\s>|:-]+$/.test(text) && text.includes("-")) continue;
    const cells = [...text.matchAll(/(?<=^|\|)( ?)((?:\[\[.*?\]\]|\\\||[^|])*?)\s*(?=\||$)/g)];
    const inside = cells.filter(
      ({ index, 2: words = "" }) => /[^>\s]/.test(words) || (index > 0 && index < text.trimEnd().length),
    );
    rows.push(
      inside.map(({ index, 1: gap = "", 2: words = "" }) => ({
        from: from + index + gap.length,
        to: from + index + gap.length + words.length,
      })),
    );
  }
  return rows;
}

function tab(view: EditorView, way: 1 | -1) {
  const { from } = view.state.selection.main;
  const nodes = nodesAt(view.state, from, from === view.state.doc.lineAt(from).from ? 1 : -1);
  const table = nodes.find(({ name }) => name === "Table");
  if (!table) return nodes.some(({ name }) => name === "ListItem") && (way > 0 ? indentMore : indentLess)(view);
  const rows = cellsIn(view, table);
  const cells = rows.flat();
  const next = cells[Math.max(0, cells.findLastIndex((cell) => cell.from <= from) + way)];
  const changes = next ? [] : { from: table.to, insert: `\n|${"  |".repeat(rows[0]?.length ?? 1)}` };
  const selection = next ? { anchor: next.from, head: next.to } : { anchor: table.to + 3 };
  view.dispatch({ changes, selection, scrollIntoView: true, userEvent: "input" });
  return true;
}

export const tabbing = [
  indentUnit.of("    "),
  keymap.of([{ key: "Tab", run: (view) => tab(view, 1), shift: (view) => tab(view, -1) }]),
];
