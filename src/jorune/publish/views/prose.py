"""Markdown as HTML that can hold only what is written out here."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode as Node
from markupsafe import Markup, escape

from jorune.model.assets import Face
from jorune.model.contents import Placement
from jorune.publish.views import widths
from jorune.publish.views.pieces import Figure
from jorune.text import markdown
from jorune.text.markdown import Block, Reference

_SIMPLE = {"em", "strong", "s", "blockquote", "bullet_list", "list_item"}
_CALLOUT = re.compile(r"\[!(\w+)\][+-]?\s*")
NOTHING = Markup()


@dataclass(frozen=True)
class Prose:
    """`room` is the width in ems that a table may take in `face`; on the web there is no limit.

    `link` and `figure` give None for what the book lacks, which then prints as it was typed.
    """

    face: Face
    room: float | None
    link: Callable[[Reference], Markup | None]
    figure: Callable[[Reference], Figure | None] = lambda reference: None
    footnote: Callable[[str], Markup] = lambda label: NOTHING
    table_label: str = ""
    # No one can click on paper.
    spells_addresses: bool = False

    def html(self, text: str) -> Markup:
        if not re.search(r"[^\w ,.;:'’?!()]|^[\d_]|_", text):  # most short prose needs no parser
            return Markup("<p>{}</p>").format(text) if text else NOTHING
        return Markup("\n").join(map(self.block, markdown.parse(text).blocks))

    def run_in(self, text: str) -> Markup:
        """The same, less its first paragraph's tags, to follow a label on the label's line."""
        rendered = self.html(text)
        if not rendered.startswith("<p>"):
            return rendered
        return Markup(str(rendered)[3:].replace("</p>", "", 1))

    def block(self, block: Block) -> Markup:
        if not block.is_faithful:
            return Markup("<p>{}</p>").format(Markup("<br>").join(block.typed.split("\n")))
        return self._all(Node(block.tokens).children)

    def inline(self, tokens: Sequence[Token]) -> Markup:
        """The words of some paragraphs, on one line."""
        inlines = [node for node in Node(list(tokens)).walk() if node.type == "inline"]
        return Markup(" ").join(self._all(node.children) for node in inlines)

    def _all(self, nodes: Sequence[Node]) -> Markup:
        return NOTHING.join(map(self._one, nodes))

    def _one(self, node: Node) -> Markup:
        match node.type:
            case "text":
                return escape(node.content)
            case "softbreak":
                return Markup("\n")
            case "hardbreak":
                return Markup("<br>\n")
            case "hr":
                return Markup("<hr>")
            case "code_inline":
                return Markup("<code>{}</code>").format(node.content)
            case "fence":
                return Markup("<pre>{}</pre>").format(f"{node.info}\n{node.content}".strip("\n"))
            case "reference":
                return self._reference(node.meta["reference"])
            case "footnote_ref":
                return self.footnote(node.meta["label"])
            case "link":
                return self._web_link(node)
            case "paragraph":
                return self._paragraph(node)
            case "heading":
                return Markup("<h3>{}</h3>").format(self._all(node.children))
            case "ordered_list":
                return self._numbered(node)
            case "table":
                return self._table(node)
            case "blockquote" if sidebar := self._sidebar(node):
                return sidebar
        inner = self._all(node.children)
        return Markup("<{0}>{1}</{0}>").format(node.tag, inner) if node.type in _SIMPLE else inner

    def _paragraph(self, node: Node) -> Markup:
        """A picture can't be inside a paragraph, so it goes before the one that names it."""
        figures, words = [], []
        for child in node.children[0].children:
            figure = self.figure(child.meta["reference"]) if child.type == "reference" else None
            if figure:
                figures.append(figure_html(figure))
            else:
                words.append(self._one(child))
        text = NOTHING.join(words)
        if text.strip() and not node.hidden:
            text = Markup("<p>{}</p>").format(text)
        return NOTHING.join(figures) + text

    def _web_link(self, node: Node) -> Markup:
        address, words = str(node.attrs["href"]), self._all(node.children)
        link = Markup('<a href="{}">{}</a>').format(address, words)
        bare = markdown.WEB_ADDRESS.sub("", address, count=1).removesuffix("/")
        if self.spells_addresses and bare not in words.striptags():
            return link + Markup(' <span style="overflow-wrap: anywhere">({})</span>').format(bare)
        return link

    def _reference(self, reference: Reference) -> Markup:
        if figure := self.figure(reference):
            return Markup('<img class="inline" src="{}" alt="{}">').format(figure.url, figure.alt)
        return self.link(reference) or escape(reference.typed)

    def _numbered(self, node: Node) -> Markup:
        """Each item keeps its number, since a dice table skips; a list of all ones counts up."""
        numbers = [item.info for item in node.children]
        if set(numbers) == {"1"}:
            numbers = [str(number) for number in range(1, len(numbers) + 1)]
        indent = f"{0.9 + 0.6 * max(map(len, numbers)):.1f}em"
        items = NOTHING.join(
            self._item(number, child, indent)
            for number, child in zip(numbers, node.children, strict=True)
        )
        ordered = Markup('<ol start="{}" style="padding-left: {}">{}</ol>')
        return ordered.format(numbers[0], indent, items)

    def _item(self, number: str, node: Node, indent: str) -> Markup:
        inner = self._all(node.children)
        if self.room is None:
            return Markup('<li value="{}">{}</li>\n').format(number, inner)
        # On paper a marker is drawn after its whole list, and would be copied or read out so.
        style = f"display: inline-block; width: {indent}; margin-left: -{indent}; text-indent: 0"
        marker = Markup('<span style="{}">{}{}</span>').format(style, number, node.markup)
        opening = Markup("<p>") if inner.startswith("<p>") else NOTHING
        item = Markup('<li style="list-style: none">{}{}{}</li>\n')
        return item.format(opening, marker, inner[len(opening) :])

    def _sidebar(self, node: Node) -> Markup | None:
        first = node.children[0] if node.children else None
        words = first.children[0].children if first and first.type == "paragraph" else []
        if not words or words[0].type != "text" or not (mark := _CALLOUT.match(words[0].content)):
            return None
        narrower = replace(self, room=self.room and self.room - 2)
        end = next((n for n, word in enumerate(words) if word.type.endswith("break")), len(words))
        title = escape(words[0].content[mark.end() :]) + narrower._all(words[1:end])
        opening = narrower._all(words[end + 1 :])
        return Markup('<aside class="sidebar">{}{}{}</aside>').format(
            Markup('<p class="sidebar-title">{}</p>').format(title) if title else NOTHING,
            Markup("<p>{}</p>").format(opening) if opening else NOTHING,
            narrower._all(node.children[1:]),
        )

    def splits(self, block: Block) -> bool:
        """Whether it is a table too wide to print as one."""
        if self.room is None or not block.is_faithful or block.tokens[0].type != "table_open":
            return False
        rows = _rows(Node(block.tokens).children[0])
        return len(widths.groups_that_fit(self._narrowest(rows), self.room)) > 1

    def _narrowest(self, rows: list[list[Node]]) -> list[float]:
        return [
            widths.narrowest([markdown.words_of(cell.to_tokens()) for cell in column], self.face)
            for column in zip(*rows, strict=True)
        ]

    def _table(self, node: Node) -> Markup:
        rows = _rows(node)
        columns = range(len(rows[0]))
        if self.room is None:
            frame = Markup(
                '<div class="wide typed" tabindex="0" role="region" aria-label="{}">{}</div>'
            )
            return frame.format(self.table_label, self._grid(rows, columns, is_squeezed=False))
        least = self._narrowest(rows)
        return NOTHING.join(
            self._grid(rows, group, is_squeezed=sum(least[n] for n in group) > self.room)
            for group in widths.groups_that_fit(least, self.room)
        )

    def _grid(self, rows: list[list[Node]], columns: Sequence[int], *, is_squeezed: bool) -> Markup:
        """If not even two columns fit, words are broken rather than lost."""

        def cell(node: Node) -> Markup:
            styles = [
                str(node.attrs.get("style", "")),
                "overflow-wrap: anywhere" if is_squeezed else "",
            ]
            style = "; ".join(filter(None, styles))
            attribute = Markup(' style="{}"').format(style) if style else NOTHING
            return Markup("<{0}{1}>{2}</{0}>").format(node.tag, attribute, self._all(node.children))

        head, *body = (
            Markup("<tr>{}</tr>\n").format(NOTHING.join(cell(row[n]) for n in columns))
            for row in rows
        )
        return Markup("<table><thead>{}</thead><tbody>{}</tbody></table>").format(
            head, NOTHING.join(body)
        )


def _rows(table: Node) -> list[list[Node]]:
    return [row.children for section in table.children for row in section.children]


def figure_html(figure: Figure) -> Markup:
    caption = Markup(" · ").join(
        Markup(form).format(text)
        for form, text in (
            ("{}", figure.caption),
            ('<span class="credit">{}</span>', figure.credit),
        )
        if text
    )
    kind = f"{figure.placement} fills" if figure.fills else figure.placement
    if figure.placement != Placement.FULL_PAGE and figure.ratio < 0.9:
        kind += " tall"
    return Markup('<figure class="picture {}"><img src="{}" alt="{}">{}</figure>').format(
        kind.strip(),
        figure.url,
        figure.alt,
        Markup("<figcaption>{}</figcaption>").format(caption) if caption else NOTHING,
    )
