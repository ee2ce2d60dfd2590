// Our Markdown, as the text box reads and shows it.
import { markdown, markdownLanguage } from "@codemirror/lang-markdown";
import { yamlFrontmatter } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting, syntaxTree } from "@codemirror/language";
import type { Range } from "@codemirror/state";
import { Decoration, EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { Tag, tags } from "@lezer/highlight";
import type { MarkdownConfig } from "@lezer/markdown";

const marked = Tag.define();

/** A span that starts and ends with the same number of marks. */
function span(
  name: string,
  pattern: RegExp,
  style: Tag,
  opening: (found: string) => number,
  closing: number,
): MarkdownConfig {
  return {
    defineNodes: [
      { name, style },
      { name: `${name}Mark`, style: tags.processingInstruction },
    ],
    parseInline: [
      {
        name,
        before: "Link",
        parse(context, next, at) {
          if (!"[!=%{".includes(String.fromCharCode(next))) return -1;
          const found = pattern.exec(context.slice(at, context.end))?.[0];
          if (!found) return -1;
          const end = at + found.length;
          const marks = [
            context.elt(`${name}Mark`, at, at + opening(found)),
            context.elt(`${name}Mark`, end - closing, end),
          ];
          return context.addElement(context.elt(name, at, end, marks));
        },
      },
    ],
  };
}

const OURS = [
  span("WikiLink", /^!?\[\[[^\n[\]]*\]\]/, tags.link, (found) => found.indexOf("[") + 2, 2),
  span("BoxName", /^\[![\w-]+\]/, tags.keyword, () => 2, 1),
  span("Marked", /^==(?=\S)[^\n]*?\S==/, marked, () => 2, 2),
  span("Note", /^%%[^%\n]*%%/, tags.comment, () => 2, 2),
  span("Attributes", /^\{[.#]?\w[^\n{}]*\}/, tags.meta, () => 1, 1),
];

export const highlighting = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.strong, class: "strong" },
    { tag: tags.emphasis, class: "emphasis" },
    { tag: tags.strikethrough, class: "struck" },
    { tag: tags.heading, class: "strong" },
    { tag: marked, class: "marked" },
    { tag: [tags.link, tags.keyword, tags.definition(tags.propertyName)], class: "link" },
    { tag: [tags.processingInstruction, tags.url, tags.meta, tags.contentSeparator, tags.punctuation], class: "mark" },
    { tag: tags.comment, class: "comment" },
    { tag: tags.monospace, class: "fixed" },
  ]),
);

const LINE_CLASSES: Record<string, string> = {
  ATXHeading1: "h1",
  ATXHeading2: "h2",
  ATXHeading3: "h3",
  SetextHeading1: "h1",
  SetextHeading2: "h2",
  Blockquote: "box",
  Table: "fixed",
  FencedCode: "fixed",
  Frontmatter: "fixed",
};

function styledLines({ state, viewport }: EditorView) {
  const lines: Range<Decoration>[] = [];
  syntaxTree(state).iterate({
    ...viewport,
    enter({ name, from, to }) {
      const style = LINE_CLASSES[name];
      for (
        let at = Math.max(from, viewport.from);
        style && at < Math.min(to, viewport.to);
        at = state.doc.lineAt(at).to + 1
      )
        lines.push(Decoration.line({ class: style }).range(state.doc.lineAt(at).from));
    },
  });
  return Decoration.set(lines, true);
}

const lineStyles = ViewPlugin.define(
  (view) => ({
    lines: styledLines(view),
    update({ view, docChanged, viewportChanged, startState, state }: ViewUpdate) {
      if (docChanged || viewportChanged || syntaxTree(startState) !== syntaxTree(state)) this.lines = styledLines(view);
    },
  }),
  { decorations: (plugin) => plugin.lines },
);

// Indented text prints as it stands, so it is not code.
const content = markdown({
  base: markdownLanguage,
  extensions: [...OURS, { remove: ["IndentedCode"] }],
  completeHTMLTags: false,
});
export const ourMarkdown = [yamlFrontmatter({ content }), lineStyles];
