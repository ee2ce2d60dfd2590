// Narrows the list of creatures, and finds passages of the chapters. Without this script the form
// stays hidden and the list whole.
const form = document.getElementById("finder");
const shelf = document.querySelector(".shelf");
const section = document.getElementById("passages"); // a book's own page may lack it
const fields = [...form.querySelectorAll("input, select")];

// Letters that Unicode does not take apart.
const SPELLED = { ø: "o", ł: "l", ß: "ss", æ: "ae", œ: "oe", đ: "d", ð: "d", þ: "th", ı: "i", ħ: "h" };
// These scripts put no spaces between words, so each of their letters may start one.
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;

// A shorter word is not looked for inside others, where it would be found nearly everywhere.
const SHORTEST_PART = 3;
const MOST_PASSAGES = 30;

function wordsOf(text, apostrophe = "") {
  return text
    .toLowerCase()
    .replace(/['’‘ʼ`´]/g, apostrophe)
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/[øłßæœđðþıħ]/g, (letter) => SPELLED[letter])
    .replace(UNSPACED, " $& ")
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);
}

// Both ways, so that d’Été is found by "dete" and by "ete".
const allWordsOf = (text) => [...new Set([...wordsOf(text), ...wordsOf(text, " ")])];

// A word as it was typed, and whatever it may be the plural of.
const PLURALS = [
  [/[sx]$/, ""],
  [/es$/, ""],
  [/ies$/, "y"],
  [/ves$/, "f"],
  [/ves$/, "fe"],
  [/aux$/, "al"],
  [/en$/, ""],
];
const singulars = (word) => (word.length > 3 ? PLURALS.map(([end, other]) => word.replace(end, other)) : []);
const starts = (word) => {
  const others = singulars(word);
  return (known) => known.startsWith(word) || others.includes(known);
};
const isInside = (word) => {
  const parts = [word, ...singulars(word)].filter((part) => part.length >= SHORTEST_PART);
  return (known) => parts.some((part) => (part === word ? known.includes(part) : known.endsWith(part)));
};

// Words for comparing stats, in which a sign counts and HD4 is HD 4.
const statWords = (text) =>
  text
    .replace(/[−–]/g, "-")
    .replace(/(\p{L})([-+]?\d)|(\d)(\p{L})/gu, "$1$3 $2$4")
    .split(/[\s:,]+/)
    .map((word) => (/^[-+]?[\d½]/.test(word) ? word.replace(/^\+/, "") : wordsOf(word).join("")));

const creatures = [...shelf.querySelectorAll("[data-tags]")].map((item) => {
  const name = item.querySelector(".name").textContent;
  const shown = [...item.querySelectorAll("span span")].map((line) => line.textContent).join(" ");
  return {
    item,
    tags: item.dataset.tags.split(" "),
    name: wordsOf(name).join(""),
    stats: new Map(
      JSON.parse(item.dataset.stats ?? "[]").flatMap(([labels, values]) =>
        labels.map((label) => [statWords(label).join(""), values.map((value) => statWords(value).join(""))]),
      ),
    ),
    // From the most telling place to the least, each with those before it.
    places: [name, `${name} ${shown}`, `${name} ${shown} ${item.dataset.words}`].map(allWordsOf),
  };
});

// Takes each stat with its value, such as "size L" or "4 HD", out of what was typed.
function understood(typed) {
  const pieces = typed
    .replace(/(\p{L}):/gu, "$1 ")
    .split(/[\s,]+/)
    .filter(Boolean);
  const isFigure = (value) => /^(-?[\d½].*|.)$/.test(value);
  const isStat = (label, value = "") =>
    creatures.some(({ stats }) => stats.has(label) && (isFigure(value) || stats.get(label).includes(value)));
  const wanted = [];
  const rest = [];
  for (let n = 0; n < pieces.length; n++) {
    const joined = statWords(pieces[n]);
    const [first, second] = joined.length === 2 ? joined : [...joined, ...statWords(pieces[n + 1] ?? "")];
    const stat = [
      [first, second],
      [second, first],
    ].find((pair) => isStat(...pair));
    if (stat) wanted.push(stat);
    else rest.push(pieces[n]);
    if (stat && joined.length < 2) n++;
  }
  return { wanted, words: wordsOf(rest.join(" ")) };
}

// HD 4 is also HD 4+1.
const hasStat = ({ stats }, [label, value]) =>
  stats.get(label).some((own) => own === value || own.replace(/(?<=\d)[-+].*/, "") === value);

// A trait's name finds those that have it, and not every mention of it in another's rule.
const traitNames = [...(form.elements.trait?.options ?? [])].slice(1).map((option) => wordsOf(option.text));
function lacksANamedTrait({ places }, words) {
  const typed = words.flatMap((word) => [word, ...singulars(word)]);
  const named = traitNames.filter((name) => name.every((word) => typed.includes(word)));
  return named.flat().some((word) => !places[1].some(starts(word)));
}

// The lower the better, or Infinity if it does not match.
function rank({ name, places }, words) {
  const typed = words.join("");
  if (!typed || name === typed) return 0;
  if (lacksANamedTrait({ places }, words)) return Infinity;
  if (words.every((word) => places[0].includes(word))) return 1;
  if (name.startsWith(typed)) return 2;
  const isIn = (known) => words.every((word) => known.some(starts(word)) || places[0].some(isInside(word)));
  if (words.every((word) => places[0].some(starts(word)))) return 3;
  const place = places.findIndex(isIn);
  return place < 0 ? Infinity : 4 + place;
}

function passageItem({ title, address, text }, words) {
  const all = text.split(" ");
  const isSought = (piece) => words.some((word) => allWordsOf(piece).some(starts(word)));
  const from = Math.max(0, all.findIndex(isSought) - 8);
  const element = (tag, keys) => Object.assign(document.createElement(tag), keys);
  const marked = (piece) => [isSought(piece) ? element("mark", { textContent: piece }) : piece, " "];
  const excerpt = [
    from ? "… " : "",
    ...all.slice(from, from + 24).flatMap(marked),
    all.length > from + 24 ? "…" : "",
  ];
  const item = element("li");
  item.append(element("a", { href: address, textContent: title }), ...excerpt);
  return item;
}

// Lists the passages that have every word, first those that have them in their title.
function showPassages(words) {
  const has = (known) => words.every((word) => known.some(starts(word)));
  const found = (words.join("").length > 1 ? window.passages : []).filter((one) =>
    has((one.words ??= allWordsOf(`${one.title} ${one.text}`))),
  );
  found.sort((a, b) => has(allWordsOf(b.title)) - has(allWordsOf(a.title)));
  const items = found.slice(0, MOST_PASSAGES).map((one) => passageItem(one, words));
  section.querySelector("ul").replaceChildren(...items, found.length > MOST_PASSAGES ? "…" : "");
  section.hidden = !found.length;
}

function narrow() {
  const { wanted, words } = understood(form.elements.q.value);
  const chosen = fields.filter((field) => field.name !== "q" && field.value).map((field) => field.value);
  const ranked = creatures.map((creature) => ({
    item: creature.item,
    rank:
      chosen.every((tag) => creature.tags.includes(tag)) && wanted.every((stat) => hasStat(creature, stat))
        ? rank(creature, words)
        : Infinity,
  }));
  const found = ranked.filter(({ rank }) => rank < Infinity).sort((a, b) => a.rank - b.rank);
  for (const { item, rank } of ranked) item.hidden = rank === Infinity;
  shelf.prepend(...found.map(({ item }) => item));
  const { shown = "{shown} of {all} shown", none = "No creature matches" } = form.dataset;
  document.getElementById("count").textContent = found.length
    ? shown.replace("{shown}", found.length).replace("{all}", creatures.length)
    : none;
  if (section) showPassages(wanted.length || chosen.length ? [] : words);
}

// The address holds the search, so that Back, a reload and a bookmark all come back to it.
function readAddress() {
  const query = new URLSearchParams(location.search);
  for (const field of fields) {
    field.value = query.get(field.name) ?? "";
    if (field.selectedIndex < 0) field.value = "";
  }
  narrow();
}

function writeAddress() {
  const query = new URLSearchParams(fields.filter((f) => f.value).map((f) => [f.name, f.value]));
  const address = new URL(location.href);
  address.search = query;
  try {
    history.replaceState(null, "", address);
  } catch {
    // Safari allows only so many changes a minute; the next keystroke will catch up.
  }
}

function changed() {
  narrow();
  writeAddress();
}

form.addEventListener("input", changed);
form.addEventListener("reset", () => setTimeout(changed));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  document.querySelector(".shelf li:not([hidden]) a, #passages a")?.focus();
});
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== form.elements.q) {
    event.preventDefault();
    form.elements.q.focus();
  }
});
// A browser may put values of its own back into the form after the script has run.
window.addEventListener("pageshow", () =>
  setTimeout(() => {
    const query = new URLSearchParams(location.search);
    if (fields.some((field) => field.value !== (query.get(field.name) ?? ""))) readAddress();
  }),
);
form.hidden = false;
readAddress();
