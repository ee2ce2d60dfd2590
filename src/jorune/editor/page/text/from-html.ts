// What a word processor, a spreadsheet or a web page puts on the clipboard, as Markdown.
import TurndownService from "turndown";

const STRUCTURE = "h1, h2, h3, h4, h5, h6, b, strong, i, em, s, del, table, ul, ol, blockquote, a[href], p + p";

function tableOf(rows: string[][]) {
  const filled = rows.filter((cells) => cells.some((cell) => cell.trim()));
  const width = Math.max(0, ...filled.map((cells) => cells.length));
  if (filled.length * width <= 1) return filled.flat().join("");
  const cell = (text = "") =>
    text
      .trim()
      .replace(/(<br>)?\s*\n\s*/g, "<br>")
      .replace(/(?<!\\)\|/g, "\\|");
  const [head, ...body] = filled.map(
    (cells) => `| ${Array.from({ length: width }, (_, n) => cell(cells[n])).join(" | ")} |`,
  );
  return [head, `|${"---|".repeat(width)}`, ...body].join("\n");
}

const converter = new TurndownService({
  headingStyle: "atx",
  bulletListMarker: "-",
  emDelimiter: "*",
  hr: "* * *",
  br: "<br>",
});
converter.remove(["style", "script", "title"]);
converter.addRule("picture", { filter: "img", replacement: () => "" });
converter.addRule("struck", { filter: ["s", "del"], replacement: (words) => words.trim() && `~~${words}~~` });
converter.addRule("raised", { filter: "sup", replacement: (words) => (/^\w+$/.test(words) ? `^${words}^` : words) });
converter.addRule("anchor", {
  filter: (node) => node.matches("a:not([href^='http'], [href^='mailto'])"),
  replacement: (words) => words,
});
converter.addRule("item's paragraph", {
  filter: (node) => node.matches("li > p:only-of-type"),
  replacement: (words) => words,
});
converter.addRule("table", {
  filter: "table",
  replacement(_, table) {
    const rows = [...(table as HTMLTableElement).rows];
    const cells = rows.map(() => [] as string[]);
    rows.forEach((row, down) => {
      for (const one of row.cells) {
        let across = 0;
        while (cells[down]?.[across] !== undefined) across++;
        for (const covered of cells.slice(down, down + one.rowSpan))
          for (let n = 0; n < one.colSpan; n++) covered[across + n] = "";
        // A table's first row is bold already.
        const words = converter.turndown(one);
        cells[down]?.splice(across, 1, down ? words : words.replace(/^\*\*([^*]*)\*\*$/, "$1"));
      }
    });
    return `\n\n${tableOf(cells.map((row) => Array.from(row, (cell) => cell ?? "")))}\n\n`;
  },
});
// Our own links and dice are left as they were typed.
const escape = converter.escape.bind(converter);
converter.escape = (text) =>
  text
    .split(/(!?\[\[[^\]\n]*\]\])/)
    .map((part, n) => (n % 2 ? part : escape(part)))
    .join("");

function wrap(element: Element, tag: string) {
  const wrapper = element.ownerDocument.createElement(tag);
  wrapper.append(...element.childNodes);
  element.append(wrapper);
}

/** Word's list is a run of paragraphs, each with its own bullet and level. */
function intoAList(paragraph: Element) {
  const bullet = paragraph.querySelector("[style*='mso-list' i]");
  const [label, level] = [
    bullet?.textContent?.trim() ?? "",
    /level(\d)/.exec(paragraph.getAttribute("style") ?? "")?.[1],
  ];
  const fresh = paragraph.ownerDocument.createElement(/^\(?\w+[.)]/.test(label) ? "ol" : "ul");
  if (parseInt(label)) fresh.setAttribute("start", String(parseInt(label)));
  bullet?.remove();
  let [list, holder]: (Element | null | undefined)[] = [paragraph.previousElementSibling];
  for (let depth = 1; depth < Number(level) && list?.matches("ol, ul"); depth++) {
    holder = list.lastElementChild;
    list = holder?.lastElementChild;
  }
  if (list?.tagName !== fresh.tagName)
    (holder ?? paragraph).insertAdjacentElement(holder ? "beforeend" : "beforebegin", (list = fresh));
  wrap(paragraph, "li");
  list.append(...paragraph.childNodes);
  paragraph.remove();
}

/** Word and Google Docs say by styles and classes what a web page says by its tags. */
function withPlainTags(body: HTMLElement) {
  const unwrap = (element: Element) => element.replaceWith(...element.childNodes);
  for (const element of body.querySelectorAll<HTMLElement>("b[style]"))
    if (/normal|[1-5]00/.test(element.style.fontWeight)) unwrap(element);
  for (const element of body.querySelectorAll<HTMLElement>("span[style], td[style]")) {
    if (/bold|[6-9]00/.test(element.style.fontWeight)) wrap(element, "b");
    if (element.style.fontStyle === "italic") wrap(element, "i");
    if (element.style.textDecoration.includes("line-through")) wrap(element, "s");
  }
  for (const element of body.querySelectorAll("span, font"))
    if (!element.matches("[style*='mso-list' i]")) unwrap(element);
  for (const element of body.querySelectorAll(
    ":is(h1, h2, h3, h4, h5, h6, b, strong) :is(b, strong), :is(i, em) :is(i, em)",
  ))
    unwrap(element);
  for (const element of body.querySelectorAll("b + b, i + i, strong + strong, em + em")) {
    const before = element.previousSibling;
    if (before?.nodeName === element.nodeName) (before as Element).append(...element.childNodes);
    if (!element.firstChild) element.remove();
  }
  for (const element of body.querySelectorAll("body > br"))
    if (element.previousSibling?.nodeType !== Node.TEXT_NODE) element.remove();
  for (const list of body.querySelectorAll("li + :is(ol, ul)")) list.previousElementSibling?.append(list);
  for (const paragraph of body.querySelectorAll("p[style*='mso-list' i]")) intoAList(paragraph);
  return body;
}

/** Returns nothing if the plain text says it all, as it does when Markdown itself is copied. */
export function markdownOf(html: string, text: string) {
  const body = withPlainTags(new DOMParser().parseFromString(html, "text/html").body);
  const isCode = body.querySelector(":scope > pre:only-child, :scope > div[style*='white-space: pre;']");
  if (!isCode && body.querySelector(STRUCTURE))
    return converter
      .turndown(body)
      .replace(/^( *)(-|\d+\.) +/gm, "$1$2 ")
      .replace(/^[ \u00a0]+$/gm, "")
      .replace(/\n{3,}/g, "\n\n");
  const rows = text
    .replace(/\r?\n$/, "")
    .split(/\r?\n/)
    .map((line) => line.split("\t"));
  const isGrid = rows.length > 1 && rows.every((cells) => cells.length > 1 && cells.length === rows[0]?.length);
  return isGrid && rows.some((cells) => cells[0]?.trim()) ? tableOf(rows) : undefined;
}
