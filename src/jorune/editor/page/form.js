// A form made from a JSON Schema, so that a new key or effect needs no work here.
import { button, byId, chooseFile, element, known, labelled, select, sorry, upload } from "./parts.js";

// Keys with a plainer name, and keys whose value is one of the book's own things.
const NAMES = {
  hd: "Hit dice", ac: "Armour", str: "Strength", agl: "Agility", hp: "Hit points", special: "Traits",
  extends: "A variant of", image: "Picture", image_placement: "Picture's place", image_credit: "Picture's credit",
  url: "Web address", icc_profile: "Colour profile", appearing: "Number appearing", show: "What we add",
}; // prettier-ignore
const CHOICES = {
  extends: "creature", special: "trait", proficiencies: "proficiency", design: "design", icc_profile: "profile",
  image: "picture", cover: "picture", back_cover: "picture", ornament: "picture", background: "picture",
  background_left: "picture", fonts: "font", contents: "contents",
}; // prettier-ignore
const UPLOADS = { picture: "image/*", font: ".ttf,.otf", profile: ".icc,.icm" };
const SIZES = { T: "Tiny", S: "Small", M: "Medium, as a person", L: "Large", H: "Huge", G: "Gigantic" };
// These come first, in this order. All other keys are under “More”.
const FIRST = {
  Creature: "name hd ac size str agl move morale weapon special habitat appearance description habit image extends",
  Book: "title subtitle authors paper design contents cover cover_layout back_cover blurb colours fonts look",
  Trait: "name text effects",
  Proficiency: "name text effects",
  members: "name hp str agl size weapon proficiencies lead",
};

const capital = (words) => words[0].toUpperCase() + words.slice(1);
const nameOf = (key) => NAMES[key] ?? capital(key.replaceAll("_", " "));
const hintOf = ({ description = "" }) => description.replace(/,? (such as \{.*\}|as six hex.*"|by id)/, "");
const isEmpty = (value) =>
  value === undefined || value === "" || (typeof value === "object" && !Object.keys(value).length);
let made = 0;

function optionsOf(kind, schema) {
  const { choices, lists } = known.outline;
  if (schema.enum) return schema.enum.map((value) => [value, SIZES[value] ?? value]);
  if (schema.type === "boolean")
    return [
      ["true", "Yes"],
      ["false", "No"],
    ];
  if (kind === "contents") return [...schema.examples.map((part) => [part, capital(part)]), ...lists.chapter];
  return choices[kind];
}

// A list of choices that follows the book, and always has its own value.
function chooser(spot, blank, change, without = []) {
  const field = select([], { className: "follows", onchange: () => change(field.value) });
  field.refill = (value = field.value) => {
    const options = optionsOf(spot.choice, spot.schema).filter(([one]) => !without.includes(one));
    const own = value === "" || options.some(([one]) => `${one}` === `${value}`) ? [] : [[value, value]];
    const all = [["", blank], ...own, ...options];
    if (field.all !== (field.all = JSON.stringify(all))) field.replaceChildren(...select(all).children);
    field.value = value;
  };
  field.refill(spot.value ?? "");
  return field;
}

function uploader(kind, use, about) {
  const add = async () => use((await upload("asset", await chooseFile(UPLOADS[kind]))).path);
  return UPLOADS[kind] && button("Upload…", () => add().catch(sorry), { ariaLabel: `Upload for ${about}` });
}

function scalar(spot, change) {
  const { schema, value, inherited, key } = spot;
  const options = optionsOf(spot.choice, schema);
  if (options) {
    const usual = options.find(([one]) => `${one}` === `${inherited}`)?.[1] ?? inherited;
    const read = (text) => (schema.type === "boolean" && text ? text === "true" : text);
    const field = chooser(spot, inherited === undefined ? "" : `(${usual})`, (text) => change(read(text)));
    return [field, uploader(spot.choice, (path) => (field.refill(path), change(path)), nameOf(key))];
  }
  if (schema.pattern?.startsWith("^#")) {
    const field = element("input", { type: "color", value: value ?? known.outline.colours[key] ?? "#000000" });
    field.oninput = () => change(field.value);
    return [field, button("Usual", () => change(""), { ariaLabel: `Usual ${key}` })];
  }
  // A modifier needs its sign, which a number field drops.
  const isSigned = ["str", "agl"].includes(key);
  const shown = isSigned && typeof value === "number" && value > 0 ? `+${value}` : value;
  const keys = { value: shown ?? "", placeholder: inherited ?? "", oninput: () => change(field.value) };
  const isNumber = ["integer", "number"].includes(schema.type) && !isSigned;
  const limits = isNumber && { type: "number", min: schema.minimum, max: schema.maximum, step: "any" };
  const field = element(schema.contentMediaType ? "textarea" : "input", { ...keys, ...limits });
  return [field];
}

// The rows of a list, which can be put in order by dragging or with their buttons.
// `now` gives the items, which typing may have changed since the rows were drawn.
function rows(now, row, change, about) {
  let dragged = null;
  const move = (from, to, focus) => {
    const moved = now().toSpliced(from, 1).toSpliced(to, 0, now()[from]);
    change(moved, focus && `[data-row="${to}"] > .handles > .${focus}`);
  };
  return now().map((item, at, items) => {
    const { name, parts, isFixed } = row(item, at);
    const arrow = (mark, way, to) =>
      button(mark, () => items[to] !== undefined && move(at, to, way), {
        className: way,
        ariaLabel: `Move ${name} ${way}`,
      });
    const remove = button("×", () => change(now().toSpliced(at, 1), ".adding > *"), {
      ariaLabel: `Remove ${name} from ${about}`,
    });
    const arrows = items.length > 1 ? [arrow("↑", "up", at - 1), arrow("↓", "down", at + 1)] : [];
    const li = element(
      "li",
      { draggable: isFixed },
      parts,
      element("span", { className: "handles" }, arrows, remove),
    );
    li.dataset.row = at;
    li.ondragstart = (event) => (event.dataTransfer.setData("text/plain", name), (dragged = at));
    li.ondragover = (event) => dragged !== null && event.preventDefault();
    li.ondrop = (event) => (event.preventDefault(), move(dragged, at));
    return li;
  });
}

function list(spot, change) {
  const { schema, key, inherited, choice } = spot;
  const holder = element("div", { className: "list" });
  const [item, about] = [{ schema: schema.items, key, choice }, nameOf(key)];
  const hasChoices = optionsOf(choice, item.schema);
  let own = spot.value;
  const items = () => own ?? inherited ?? [];
  const set = (all) => {
    own = all;
    const given = all?.filter((one) => !isEmpty(one));
    change(given?.length || inherited?.length ? given : undefined, true);
  };
  const redraw = (all, focus) => {
    set(all);
    draw();
    holder.querySelector(focus ?? "none")?.focus();
  };
  const row = (value, at) => {
    const replace = (one) => set(items().with(at, one));
    if (item.schema.type === "object")
      return { name: value.name ?? `number ${at + 1}`, parts: fields({ ...item, value }, replace) };
    if (hasChoices) {
      const name = optionsOf(choice, item.schema).find(([one]) => one === value)?.[1] ?? value;
      return { name, parts: element("span", {}, name), isFixed: true };
    }
    const [field] = scalar({ ...item, value }, replace);
    field.ariaLabel = `${about} ${at + 1}`;
    if (key === "habitat") field.setAttribute("list", "habitats");
    return { name: value || "this", parts: field };
  };
  const add = (value) =>
    redraw([...items(), value], hasChoices ? ".adding > *" : "li:last-child :is(input, select)");
  function draw() {
    const blank = key === "members" ? { hp: 7, str: 0, agl: 0 } : item.schema.type === "object" ? {} : "";
    const adder = hasChoices ? chooser(item, "Add…", add, items()) : button("Add", () => add(blank));
    adder.ariaLabel = `Add to ${about}`;
    const back = own && inherited?.length && button("Go back to the usual", () => redraw(undefined, ".adding > *"));
    const lines = rows(items, row, (all, focus) => redraw(all, focus), about);
    holder.replaceChildren(
      element("ul", { className: own ? "" : "inherited" }, lines),
      element("p", { className: "adding" }, adder, uploader(choice, add, about), back || null),
    );
  }
  draw();
  return holder;
}

// An author's own labels, each with its value.
function pairs({ value, inherited, key }, change) {
  const holder = element("div", { className: "list" });
  let all = Object.entries(value ?? inherited ?? {});
  const set = () => change(Object.fromEntries(all.filter(([label]) => label.trim())), Boolean(inherited));
  const row = (pair, at) => {
    const input = (side, what) =>
      element("input", {
        value: pair[side],
        ariaLabel: `${nameOf(key)} ${at + 1}, ${what}`,
        oninput: ({ target }) => ((pair[side] = target.value), set()),
      });
    return {
      name: pair[0] || "this",
      parts: element("span", { className: "pair" }, input(0, "label"), input(1, "value")),
    };
  };
  function draw() {
    const add = () => (all.push(["", ""]), draw(), holder.querySelector("li:last-child input").focus());
    const lines = rows(
      () => all,
      row,
      (moved) => ((all = moved), set(), draw()),
      nameOf(key),
    );
    const adder = button("Add", add, { ariaLabel: `Add to ${nameOf(key)}` });
    holder.replaceChildren(element("ul", {}, lines), element("p", { className: "adding" }, adder));
  }
  draw();
  return holder;
}

function field(spot, change) {
  const { schema, key } = spot;
  const hint = element("small", { id: `hint-${++made}` }, hintOf(schema).replace(`${nameOf(key)}.`, ""));
  const fault = element("p", { className: "fault", role: "alert" });
  const holder = element("div", { className: "field" });
  holder.dataset.key = key;
  if (["array", "object"].includes(schema.type)) {
    const kind = schema.type === "array" ? list : schema.additionalProperties ? pairs : fields;
    holder.classList.add("wide");
    holder.append(element("fieldset", {}, element("legend", {}, nameOf(key)), hint, kind(spot, change)), fault);
    return holder;
  }
  const [input, more] = scalar(spot, change);
  input.setAttribute("aria-describedby", hint.id);
  input.ariaLabel = nameOf(key);
  input.onfocus = () => (byId("hint").textContent = hint.textContent);
  input.onblur = () => (byId("hint").textContent = "");
  holder.classList.toggle("wide", Boolean(schema.maxLength > 119 && key !== "appearing"));
  holder.append(element("div", { className: "line" }, labelled(nameOf(key), input), more), hint, fault);
  return holder;
}

// The keys that an object may have, given those that it has. An effect's depend on which it is.
function allowedKeys(schema, values) {
  const holds = (rule) =>
    Object.entries(rule.if.properties).every(([key, { const: wanted }]) => values[key] === wanted);
  if (!schema.allOf) return Object.keys(schema.properties).filter((key) => key !== "format");
  return schema.allOf.find(holds)?.then.propertyNames.enum ?? schema.required;
}

// `change` takes the whole object, whether to keep it if it is empty, and the key that changed.
export function fields({ schema, value, inherited, key: own, choice }, change) {
  const holder = element("div", { className: "fields" });
  let values = { ...(value ?? (schema.title ? {} : inherited)) };
  const one = (key) => {
    const spot = { schema: schema.properties[key], key, value: values[key], inherited: inherited?.[key] };
    const kind = choice === "font" ? choice : CHOICES[key];
    return field({ ...spot, choice: kind }, (given, keepsEmpty) => {
      const before = allowedKeys(schema, values);
      values = { ...values, [key]: isEmpty(given) && keepsEmpty !== true ? undefined : given };
      const keys = allowedKeys(schema, values);
      const isKept = ([name, one]) => one !== undefined && (!schema.allOf || keys.includes(name));
      values = Object.fromEntries(Object.entries(values).filter(isKept));
      change(values, false, key);
      if (`${before}` === `${keys}`) return;
      draw();
      holder.querySelector(`[data-key="${key}"] select`)?.focus();
    });
  };
  function draw() {
    const keys = allowedKeys(schema, values);
    const first = FIRST[schema.title ?? own]?.split(" ") ?? keys.filter((key) => key !== "when" || values.when);
    const rest = keys.filter((key) => !first.includes(key));
    const more = element("div", { className: "fields" }, rest.map(one));
    const folded = element("details", { className: "wide" }, element("summary", {}, "More"), more);
    holder.replaceChildren(...first.map(one), ...(rest.length ? [folded] : []));
  }
  draw();
  return holder;
}
