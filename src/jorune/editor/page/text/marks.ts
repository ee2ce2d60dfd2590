// Bold, italic and the like, which go on and come off as they do in a word processor.
import { ensureSyntaxTree, syntaxTree } from "@codemirror/language";
import { EditorSelection, type ChangeSpec, type EditorState } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import type { SyntaxNode } from "@lezer/common";

export interface Span {
  from: number;
  to: number;
}

export const MARKS = { StrongEmphasis: "**", Emphasis: "*", Strikethrough: "~~", Marked: "==" };
export type Mark = keyof typeof MARKS;
/** Nothing is ever typed inside one of these. */
export const ATOMS = ["WikiLink", "Image", "InlineCode", "BoxName", "Attributes", "Comment", "Note", "URL"];
const LINE_START = /^(\s*>)*\s*(#{1,6} +|[-*+] +(\[[ x]\] +)?|\d+[.)] +|\[![\w-]+\] *)?/;

export const treeOf = (state: EditorState) => ensureSyntaxTree(state, state.doc.length, 2000) ?? syntaxTree(state);

/** The nodes round a position, from the innermost out. */
export function nodesAt(state: EditorState, at: number, side: -1 | 0 | 1) {
  const nodes = [];
  for (let node: SyntaxNode | null = treeOf(state).resolveInner(at, side); node; node = node.parent) nodes.push(node);
  return nodes;
}

export const markAround = (state: EditorState, { from, to }: Span, mark: Mark) =>
  nodesAt(state, from, from === to ? 0 : 1).find((node) => node.name === mark && node.to >= to);

function trimmed(state: EditorState, from: number, to: number): Span[] {
  const text = state.sliceDoc(from, Math.max(from, to));
  return text.trim() ? [{ from: from + text.search(/\S/), to: from + text.trimEnd().length }] : [];
}

/** Returns the words of a selection, one span for each line or cell, without the signs that begin a line. */
function wordsIn(state: EditorState, { from, to }: Span) {
  const spans: Span[] = [];
  for (let at = from; at <= to; at = state.doc.lineAt(at).to + 1) {
    const line = state.doc.lineAt(at);
    const names = nodesAt(state, line.from, 1).map((node) => node.name);
    if (["Frontmatter", "FencedCode", "HorizontalRule"].some((name) => names.includes(name))) continue;
    if (/^\\(page|column)|^[\s|:-]+$/.test(line.text)) continue;
    const pieces = line.text.matchAll(
      names.includes("Table") ? /(\[\[.*?\]\]|\\\||[^|])+/g : /.+?(?= *\{[^{}]*\} *$|$)/g,
    );
    const start = Math.max(from, line.from + (LINE_START.exec(line.text)?.[0].length ?? 0));
    for (const { index, 0: text } of names.includes("Table") ? pieces : [...pieces].slice(0, 1))
      spans.push(...trimmed(state, Math.max(start, line.from + index), Math.min(to, line.from + index + text.length)));
  }
  return spans;
}

/** Widens a span until it cuts through no other markup, and takes in any of its own kind that it touches. */
function widened(state: EditorState, { from, to }: Span, mark: Mark): Span {
  const touching = [...nodesAt(state, from, -1), ...nodesAt(state, to, 1)].filter((node) => node.name === mark);
  for (const node of [...nodesAt(state, from, 1), ...nodesAt(state, to, -1), ...touching]) {
    const isInside = node.from < from && to < node.to && node.name !== mark;
    if (ATOMS.includes(node.name) || ((node.name in MARKS || node.name === "Link") && !isInside))
      [from, to] = [Math.min(from, node.from), Math.max(to, node.to)];
  }
  return { from, to };
}

const wrapping = ({ from, to }: Span, sign: string) => [
  { from, insert: sign },
  { from: to, insert: sign },
];
const unwrapping = ({ from, to }: Span, { length }: string) => [
  { from, to: from + length },
  { from: to - length, to },
];

function takingOff(state: EditorState, spans: Span[], mark: Mark): ChangeSpec[] {
  const sign = MARKS[mark];
  const nodes = new Map(spans.flatMap((span) => markAround(state, span, mark) ?? []).map((node) => [node.from, node]));
  return [...nodes.values()].map((node) => {
    const inside = spans.filter((span) => span.from >= node.from && span.to <= node.to);
    const [from, to] = [inside[0]?.from ?? node.from, inside.at(-1)?.to ?? node.to];
    const rest = [...trimmed(state, node.from + sign.length, from), ...trimmed(state, to, node.to - sign.length)];
    const stays = rest.filter((span) => /[^*~=]/.test(state.sliceDoc(span.from, span.to)));
    return [unwrapping(node, sign), stays.map((span) => wrapping(span, sign))];
  });
}

function puttingOn(state: EditorState, spans: Span[], mark: Mark): ChangeSpec[] {
  const joined: Span[] = [];
  for (const span of spans.map((one) => widened(state, one, mark))) {
    const last = joined.at(-1);
    if (last && span.from <= last.to) last.to = Math.max(last.to, span.to);
    else joined.push(span);
  }
  return joined.map((span) => {
    const inner: ChangeSpec[] = [];
    const enter = ({ name, from, to }: Span & { name: string }) => {
      if (name === mark && from >= span.from && to <= span.to) inner.push(unwrapping({ from, to }, MARKS[mark]));
    };
    treeOf(state).iterate({ ...span, enter });
    return [wrapping(span, MARKS[mark]), inner];
  });
}

/** With no selection, and no word at the caret, it starts or ends the mark for what is typed next. */
function atTheCaret(view: EditorView, at: number, mark: Mark) {
  const [{ state }, sign] = [view, MARKS[mark]];
  const line = state.doc.lineAt(at);
  const [before, after] = [line.text.slice(0, at - line.from), line.text.slice(at - line.from)];
  const closes = /^[*~=]*/.exec(after)?.[0] ?? "";
  const isClosing = closes.includes(sign) && (sign !== "*" || closes.split("*").length % 2 === 0);
  if (isClosing && /(^|[^*~=\S]|\s)[*~=]+$/.test(before) && before.endsWith([...closes].reverse().join("")))
    return { changes: { from: at - sign.length, to: at + sign.length } };
  if (isClosing && before.includes(sign) && !/^[*~=]+[\p{L}\d]/u.test(after)) {
    const spaces = before.length - before.trimEnd().length;
    const changes = { from: at - spaces, to: at + closes.length, insert: closes + " ".repeat(spaces) };
    return { changes, selection: { anchor: at + closes.length } };
  }
  const isAtom = nodesAt(state, at, 0).some((node) => ATOMS.includes(node.name));
  const word = state.wordAt(at);
  if (markAround(state, { from: at, to: at }, mark) || isAtom || (word && word.to > at)) return undefined;
  return { changes: { from: at, insert: sign + sign }, selection: { anchor: at + sign.length } };
}

export function toggleMark(view: EditorView, mark: Mark) {
  const { state } = view;
  const range = state.selection.main;
  const typed = range.empty && atTheCaret(view, range.from, mark);
  if (typed) view.dispatch(typed, { userEvent: "input.format" });
  else {
    const whole =
      range.empty &&
      (markAround(state, range, mark) ?? state.wordAt(range.from) ?? { from: range.from, to: range.from + 1 });
    const spans = wordsIn(state, whole || range);
    const isOn = spans.every((span) => markAround(state, span, mark));
    const changes = state.changes((isOn ? takingOff : puttingOn)(state, spans, mark));
    const [from, to] = [spans[0]?.from ?? range.from, spans.at(-1)?.to ?? range.to];
    const start = changes.mapPos(range.empty ? range.from : from, 1);
    const selection = EditorSelection.range(start, range.empty ? start : Math.max(start, changes.mapPos(to, -1)));
    view.dispatch({ changes, selection, userEvent: "input.format" });
  }
  view.focus();
  return true;
}
