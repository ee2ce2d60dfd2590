"""The tokens inside a paragraph to nodes. HTML is among them, so they may open blocks too."""

import html
import re
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any
from urllib.parse import unquote

from markdown_it.token import Token

from jorune.model.assets import IMAGE_SUFFIXES
from jorune.model.prose import INLINE_KINDS, ProseNode
from jorune.text.markdown.nesting import MARKDOWN, Nesting
from jorune.text.markdown.tags import (
    BLOCK_TAGS,
    INLINE_TAGS,
    SPAN_CLASSES,
    box_look,
    is_a_box,
    read_attributes,
    read_tag,
    secrecy,
)
from jorune.text.markdown.tokens import inline_tokens_of

_SIZE = re.compile(r"(?:^|\\?\|)\s*(\d{1,5})(?:x(\d{0,5}))?\s*$")
# Obsidian's themes place a picture by such a word after its name.
_THEME_WORD = re.compile(r"(?:^|\|)\s*(left|right|center|centre)\s*$")
_DASHES = re.compile(r"(?<=[\w,.!?])(---?)(?=\w)")


def _only(keys: Mapping[str, str], *names: str) -> dict[str, str]:
    return {name: keys[name] for name in names if keys.get(name)}


def mark_as_secret(block: ProseNode) -> None:
    if block.kind == "heading":  # and so its section
        block.keys["class"] = " ".join([*block.classes, "secret"])
    block.keep_secret()


class SpanBuilder:
    """The part of a `TreeBuilder` that reads spans.

    `marks` has the markup that was understood, and `texts` the rest.
    """

    def __init__(self, markdown: str, environment: dict[str, Any]) -> None:
        self.nesting, self.environment = Nesting(), environment
        self.notes: dict[str, ProseNode] = {}
        self.marks: list[str] = []
        self.texts: list[tuple[int, str]] = []
        self._ended = {name.lower() for name in re.findall(r"</([\w:-]+)\s*>", markdown)}
        self._line = 0
        self._lines, self._secret_lines = dict(enumerate(markdown.split("\n"))), set[int]()

    def _node(self, kind: str, **more: Any) -> ProseNode:
        return ProseNode(kind, line=self._line, **more)

    def _apart(self, tokens: Sequence[Token]) -> list[ProseNode]:
        """Read a caption, a label or an inline footnote, which no mark outside it can close."""
        outer, self.nesting = self.nesting, Nesting()
        self.nesting.open(holder := self._node("title"), MARKDOWN)
        self._spans(tokens)
        self.nesting = outer
        return holder.children

    def _plain(self, text: str) -> str:
        """Return text that no rule took, with the dashes that two or three hyphens stand for."""
        self.texts.append((self._line, text))
        if "--" not in text or self.nesting.is_in("link", "pre"):
            return text
        return _DASHES.sub(lambda found: "–—"[len(found[1]) - 2], text)

    def _add_text(self, text: str) -> None:
        if text:
            self.nesting.add(self._node("text", text=text))

    def _spans(self, tokens: Sequence[Token]) -> None:
        is_term, words = any(token.type == "term" for token in tokens), ""
        for token, after in zip_longest(tokens, tokens[1:]):
            is_command = token.type == "text_special" and re.fullmatch(r"\\\w", token.content)
            if is_command and not words:  # in the middle of a sentence it is not meant as one
                self.texts.append((self._line, token.content + (after.content if after else "")))
            if token.type.startswith("text"):  # the other kind is an escape or an entity
                words += self._plain(token.content) if token.type == "text" else token.content
                continue
            self._add_text(words)
            words = ""
            if token.type.endswith("break"):
                self._line += 1
                if self.nesting.has_open("callout"):
                    self.nesting.close("callout")
                elif not any(node.kind == "hardbreak" for node in self.nesting.top.children[-1:]):
                    self.nesting.add(self._node("hardbreak" if is_term else token.type))
            elif token.nesting > 0:
                self._open_span(token)
            elif token.nesting < 0:
                self.nesting.close(token.type)
            else:
                typed = token.meta.get("typed", token.content)
                if self._spelling(token, typed):
                    self.marks.append("" if token.type == "code_inline" else typed)
                else:
                    self._add_text(self._plain(html.unescape(typed)))
                self._line += typed.count("\n")
        self._add_text(words)

    def _open_span(self, token: Token) -> None:
        kind, facts = token.type.removesuffix("_open"), token.meta
        node = self._node(kind, target=str(token.attrs.get("href", facts.get("target", ""))))
        if title := token.attrs.get("title"):
            node.keys["title"] = str(title)
        node.typed = node.target
        self.marks += [facts.get("typed", node.target), *self._definition_of(token)]
        self.nesting.open(node, f"{kind}_close")

    def _definition_of(self, token: Token) -> list[str]:
        """Return the words of the definition that a reference uses. Its label is typed twice."""
        if not (label := token.meta.get("label")):
            return []
        return [label, label, self.environment["references"][label]["href"]]

    def _spelling(self, token: Token, typed: str) -> bool:
        """Add what a token stands for. False if it means nothing where it is."""
        nesting, facts, top = self.nesting, token.meta, self.nesting.top
        match token.type:
            case "code_inline":
                nesting.add(self._node("code", text=token.content))
            case "html_inline":
                return self._tag(typed)
            case "image":
                title = str(token.attrs.get("title", ""))
                self.marks += self._definition_of(token)
                self._picture(unquote(str(token.attrs["src"])), token.content, title, typed)
            case "picture":
                label = f"{facts['label']}|{facts['size']}" if facts["size"] else facts["label"]
                self._picture(unquote(facts["target"]), label, facts["title"], typed)
            case "wiki":
                self._wiki(facts["target"].strip(), " ".join(facts["label"].split()), typed)
            case "footnote_ref":
                self._call(facts)
            case "anchor":
                nesting.add(self._node("anchor", keys={"id": f"^{facts['name']}"}))
            case "term" if not nesting.is_in("pre"):
                self._add_text(facts["colon"] or " ")
            case "callout" if top.kind == "quote" and not top.children:
                top.kind = "box"
                top.keys = {"look": box_look(facts["name"])} | secrecy(
                    facts["name"] + facts["more"]
                )
                nesting.open(self._node("title"), "callout")
            case "task" if top.kind == "item" and not top.children:
                top.keys["task"] = facts["done"].strip()
            case "attributes":
                return self._attributes(facts["inside"])
            case _:
                return False
        return True

    def _call(self, facts: Mapping[str, Any]) -> None:
        label = facts.get("label") or f" {facts['id']}"
        self.marks.append(facts.get("label", ""))
        self.nesting.add(self._node("call", target=label))
        if "label" not in facts:
            words = self._apart(self.environment["footnotes"]["list"][facts["id"]]["tokens"])
            paragraph = self._node("paragraph", children=words)
            self.notes[label] = self._node("root", children=[paragraph])

    def _wiki(self, target: str, label: str, typed: str) -> None:
        name = target.partition("#")[0]
        if typed[0] == "!" and name.lower().endswith(IMAGE_SUFFIXES):
            self._picture(name, label, "", typed)
        elif typed[0] == "!":
            self.nesting.add(self._node("embed", target=target, keys={"how": label}, typed=typed))
        else:
            words = self._apart(inline_tokens_of(label))
            self.nesting.add(self._node("link", children=words, target=target, typed=typed))

    def _picture(self, target: str, label: str, credit: str, typed: str, **keys: str) -> None:
        size = _SIZE.search(label)
        if size and (typed.startswith("![[") or "|" in size[0]):
            keys, label = keys | {"width": size[1]}, label[: size.start()]
        if (word := _THEME_WORD.search(label)) and "|" in typed:
            keys, label = keys | {"class": word[1]}, label[: word.start()]
        keys |= {"credit": credit} if credit else {}
        caption = self._apart(inline_tokens_of(label)) if len(label) < 2000 else []
        node = self._node("picture", children=caption, target=target, keys=keys, typed=typed)
        self.nesting.add(node)

    def _attributes(self, inside: str) -> bool:
        top, keys = self.nesting.top, read_attributes(inside)
        before = [node for node in top.children[-2:] if node.kind != "text" or node.text.strip()]
        holds_spans = top.kind in ("paragraph", "heading", "title", *INLINE_KINDS)
        last = before[-1] if before and holds_spans else None
        follows_a_span = last and last is top.children[-1] and last.kind == "span"
        secret = secrecy(keys.get("class", ""))
        if last and last.kind == "picture":
            last.keys |= keys | secret | ({"class": side} if (side := keys.get("float")) else {})
        elif top.kind == "heading" and not follows_a_span:
            classes = " ".join([*top.classes, keys.get("class", "")]).strip()
            top.keys |= _only(keys | {"class": classes}, "id", "class", "at")
        elif last and last.kind in ("span", "link", "code", "em", "strong"):
            looks = [SPAN_CLASSES[x] for x in keys.get("class", "").split() if x in SPAN_CLASSES]
            last.kind = looks[0] if looks and last.kind == "span" else last.kind
            last.keys |= secret
            if "id" in keys:
                self.nesting.add(self._node("anchor", keys={"id": keys["id"]}))
        elif secret:
            self._mark_secret(top if holds_spans or not before else before[-1])
        else:
            is_alone = not last or last.kind.endswith("break")
            return inside.startswith(":") or (is_alone and "=" not in inside)
        return True

    def _mark_secret(self, block: ProseNode) -> None:
        """Mark the paragraph that the mark ends, or else the block above.

        On a line of its own it is kramdown's too, and is for all of a block that it touches.
        """
        above, own, below = (self._lines.get(self._line + n, "") for n in (-1, 0, 1))
        is_alone = own.strip()[:1] == "{" and own.strip()[-1:] == "}"
        if is_alone and below.strip() and not above.strip():
            self._secret_lines.add(self._line + 1)
            return
        whole = is_alone and own[0] == "{" and self.nesting.outermost("quote", "list", "box")
        mark_as_secret(whole or block)

    def _tag(self, typed: str) -> bool:
        if not (tag := read_tag(typed, self._ended)):
            return bool(re.match(r"<(\?xml|!doctype)", typed, re.IGNORECASE))
        name, keys, nesting = tag.name, tag.keys, self.nesting
        kind = BLOCK_TAGS.get(name, INLINE_TAGS.get(name, "span"))
        if tag.is_end:
            if kind == "group":
                nesting.end_paragraph()
            nesting.close(f"<{name}>")
            return True
        style = dict(re.findall(r"([\w-]+)\s*:\s*([^;]*[^;\s])", keys.get("style", "")))
        if kind in INLINE_KINDS and (anchor := keys.get("id") or keys.get("name")):
            nesting.add(self._node("anchor", keys={"id": anchor}))
        if "always" in (style.get("page-break-after"), style.get("page-break-before")):
            nesting.add(self._node("break", target="page"))
        if kind == "picture":
            sizes = _only(keys | style, "width", "height")
            side = keys.get("align", style.get("float", ""))
            sizes |= {"class": side} if side in ("left", "right") else {}
            source = unquote(keys.get("src", ""))
            self._picture(source, keys.get("alt", ""), keys.get("title", ""), typed, **sizes)
        elif kind in ("hardbreak", "rule"):
            nesting.add(self._node(kind))
        elif kind and not typed.endswith("/>"):
            if name in ("p", "dt", "dd"):
                nesting.close(f"<{name}>")
            nesting.open(self._element(name, kind, keys, style), f"<{name}>")
        return True

    def _element(
        self, name: str, kind: str, keys: dict[str, str], style: dict[str, str]
    ) -> ProseNode:
        node, classes = self._node(kind, target=keys.get("href", "")), keys.get("class", "")
        has_frame = style.keys() & {"border", "background", "background-color"}
        looks_boxed = has_frame or is_a_box(classes, if_unknown=False)
        is_centred = "center" in (name, keys.get("align"), style.get("text-align"))
        if kind == "box" or (kind == "group" and looks_boxed):
            node.kind, node.keys = "box", {"look": box_look(classes), "loose": ""}
        elif kind == "group" and is_centred:
            node.keys = {"centred": ""}
        elif kind == "link":
            node.kind, node.typed = "link" if node.target else "span", node.target
        elif kind == "heading":
            node.keys = {"level": name[1]} | _only(keys, "id", "class")
        elif kind == "cell":
            node.keys = _only(keys, "colspan", "rowspan", "align")
            node.keys |= {"head": ""} if name == "th" else {}
        elif name == "ol":
            node.keys = {"start": keys.get("start", "1")}
        elif kind == "item" and keys.get("value", "").isdecimal():
            node.keys = {"number": keys["value"][:9]}
        node.keys |= secrecy(classes)
        return node
