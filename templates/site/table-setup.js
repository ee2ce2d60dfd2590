// Choosing the party and the foes, by hand or from the link on the GM's sheet.
import book from "./table-book.js";
import { asked, byId, element, hitPointsIn, say } from "./table-parts.js";

const A_PERSON = { name: "", hp: 7, str: 0, agl: 0, size: "M", weapon: "close", special: [] };
const LONGEST_LINK = 4000;
const isHurt = (one) => one.hp_left !== undefined;
// A party has one named lead.
const beside = (newer, other) => (newer.lead ? { ...other, lead: false } : other);
const numberIn = (form, name) => (form.get(name) ? Number(form.get(name)) : undefined);

export async function askForMember(member = A_PERSON) {
  const [button, form] = await asked("member-form", { ...member, lead: member.lead ? "yes" : "" });
  if (!button) return null;
  const [hp, hp_left, str = 0, agl = 0] = ["hp", "hp_left", "str", "agl"].map((name) => numberIn(form, name));
  const [name, size, weapon] = ["name", "size", "weapon"].map((name) => form.get(name));
  const [special, sits_out] = [form.getAll("special"), form.get("sits_out")];
  const morale = form.has("morale") ? numberIn(form, "morale") : member.morale;
  return { ...member, name, size, weapon, hp, hp_left, str, agl, morale, special, sits_out, lead: form.has("lead") };
}

export async function askForFoes() {
  const [button, form] = await asked("foe-form", { kind: book.creatures[0]?.id, count: 1 });
  if (!button) return [];
  const foe = book.creatures.find(({ id }) => id === form.get("kind"));
  return Array(numberIn(form, "count")).fill({ ...foe, hp: numberIn(form, "hp") ?? foe.hp });
}

async function askForHitPoints(foe) {
  byId("fighter-name").textContent = foe.name;
  for (const button of byId("fighter-form").querySelectorAll("[value=leave], [value=come-back]"))
    button.hidden = true;
  const [button, form] = await asked("fighter-form", { left: foe.hp });
  return button ? { ...foe, hp: hitPointsIn(form) || undefined, hp_left: undefined } : null;
}

function rows(side, edit, keep) {
  return side.map((one, index) => {
    const hp = one.hp
      ? say("table.hp", { hp: isHurt(one) ? `${one.hp_left}/${one.hp}` : one.hp })
      : say("table.rolled");
    const out = one.sits_out || one.hp_left === 0 ? [say("table.mark.left")] : [];
    const lead = one.lead ? [say("table.mark.lead")] : [];
    const about = [hp, ...lead, ...out, ...one.special.map((id) => book.traits[id]?.name ?? id)].join(" · ");
    const change = async () => {
      const changed = await edit(one);
      if (changed) keep(side.map((other, at) => (at === index ? changed : beside(changed, other))));
    };
    const remove = {
      ariaLabel: say("table.remove", one),
      onclick: () => keep(side.filter((_, at) => at !== index)),
    };
    const named = element("button", { onclick: change }, one.name, element("small", {}, about));
    return element("li", {}, named, element("button", remove, "×"));
  });
}

// `change` takes the parts of the state that are new.
export function showSetup({ party, foes }, change) {
  byId("setup-party").replaceChildren(...rows(party, askForMember, (party) => change({ party })));
  byId("setup-foes").replaceChildren(...rows(foes, askForHitPoints, (foes) => change({ foes })));
  byId("add-member").onclick = async () => {
    const member = await askForMember();
    if (member) change({ party: [...party.map((other) => beside(member, other)), member] });
  };
  byId("heal").hidden = !party.some(isHurt);
  byId("heal").onclick = () => change({ party: party.map((one) => ({ ...one, hp_left: undefined })) });
  byId("add-foe").onclick = async () => {
    const more = await askForFoes();
    if (more.length) change({ foes: [...foes, ...more] });
  };
  byId("begin").disabled = !party.length || !foes.length;
}

// The party as a fight has left it, with its wounds and with anyone who has joined.
export function partyNow({ party, fight }) {
  if (!fight) return party;
  return fight.position.party.map(({ stats, left }) => {
    const hp_left = left < stats.hp ? left : undefined;
    return { ...stats, special: stats.special.map(({ id }) => id), hp_left, sits_out: null };
  });
}

// A link's party, with the hit points that the phone has for those whom it already knows.
export function withWounds(linked, known) {
  return linked.map((one) => {
    const same = known.find(({ name, hp }) => name === one.name && hp === (one.hp ?? hp));
    return same ? { ...one, hp: same.hp, hp_left: same.hp_left ?? one.hp_left } : one;
  });
}

function isFighter(one) {
  const isNumber = (value) => value === undefined || Number.isInteger(value);
  const hasNumbers = [one.hp, one.hp_left, one.str, one.agl, one.morale].every(isNumber);
  return typeof one.name === "string" && hasNumbers && one.special.every((id) => typeof id === "string");
}

// Gives the party and the foes that a link carries, and throws if it is damaged.
export async function sidesIn(packed) {
  if (packed.length > LONGEST_LINK) throw new RangeError();
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const { party, foes } = await new Response(stream).json();
  if (![party, foes].every((side) => side.length <= book.most && side.every(isFighter))) throw new RangeError();
  return { party, foes };
}
