// The form for a character.
import { book, say, signed } from "../book";
import { LONGEST_NAME, MOST_HP } from "../links";
import { traitsLacking } from "../model/fights";
import { newKey } from "../model/table";
import type { Member } from "../model/types";
import { edition, party } from "../store";
import { Dialog, Slip } from "./dialogs";
import { Choice, Count, countIn, Note, Text, textIn, Tick } from "./fields";

const HP = { name: "hp", label: say("session.hit-points") };
const LEFT = { name: "left", label: say("table.hp-left") };
const MORALE = { name: "morale", label: say("table.morale") };

export const newMember = (): Member => ({
  key: newKey(),
  stats: { name: "", hp: 7, str: 0, agl: 0, size: "M", weapon: "close", special: [] },
  damage: 0,
  note: "",
  sitsOut: false,
});

const leftOf = ({ stats, damage }: Member) => (stats.hp && damage ? Math.max(0, stats.hp - damage) : undefined);

function read(form: FormData, member: Member): Member {
  const [name, size, weapon, note] = ["name", "size", "weapon", "note"].map((key) => textIn(form, key));
  if (!name) throw new Slip(say("table.no-name"));
  const isTaken = party.value.members.some(({ stats }) => stats.name.toLowerCase() === name.toLowerCase());
  if (isTaken && name.toLowerCase() !== member.stats.name.toLowerCase())
    throw new Slip(say("table.name-taken", { name }));
  const hp = countIn(form, HP, 1, MOST_HP);
  const left = countIn(form, LEFT, 0, hp ?? MOST_HP);
  if (!hp && (left !== undefined || !member.stats.hd)) throw new Slip(say("table.no-hp"));
  const stats = {
    ...member.stats,
    name,
    hp,
    str: Number(form.get("str")),
    agl: Number(form.get("agl")),
    size: size ?? "M",
    weapon: weapon ?? "close",
    morale: countIn(form, MORALE, 2, 12),
    lead: form.has("lead") || undefined,
    special: form.getAll("special") as string[],
  };
  const [sitsOut, damage] = [form.has("sitsOut"), hp ? hp - (left ?? hp) : 0];
  return { ...member, stats, damage, note: note ?? "", sitsOut, isInside: sitsOut && member.isInside };
}

/** A list, since a phone's number pad may have no minus. */
function Modifier({ name, value }: { name: string; value: number }) {
  const values = [...new Set([value, ...Array.from({ length: 15 }, (_, at) => at - 5)])].toSorted((a, b) => a - b);
  const options = values.map((one): [string, string] => [String(one), signed(one)]);
  return <Choice name={name} label={say(`stat.${name}`)} value={String(value)} options={options} />;
}

function Traits({ member, kind, title }: { member: Member; kind: string; title: string }) {
  const { special } = member.stats;
  const lacking = kind === "trait" ? traitsLacking(member, edition.value).map((id) => ({ id, name: id })) : [];
  const known = edition.value.traits.filter((trait) => trait.kind === kind);
  const traits = [...lacking, ...known.toSorted((a, b) => a.name.localeCompare(b.name))];
  return (
    <details class="whole" open={kind !== "trait" || traits.some(({ id }) => special.includes(id))}>
      <summary>{title}</summary>
      <div class="ticks">
        {traits.map(({ id, name }) => (
          <Tick key={id} name="special" value={id} label={name} isOn={special.includes(id)} />
        ))}
      </div>
    </details>
  );
}

export function MemberForm({ member, save }: { member: Member; save: (member: Member) => void }) {
  const { stats } = member;
  const worded = (group: string, keys: string[]) => keys.map((key): [string, string] => [key, say(`${group}.${key}`)]);
  const weapons = worded("weapon", ["close", "none", "natural"]);
  return (
    <Dialog title={say("session.character")} verb={say("table.ok")} submit={(form) => save(read(form, member))}>
      <Text name="name" label={say("table.name")} value={stats.name} most={LONGEST_NAME} />
      <Count {...HP} value={stats.hp} />
      <Count {...LEFT} value={leftOf(member)} />
      <Modifier name="str" value={stats.str} />
      <Modifier name="agl" value={stats.agl} />
      <Choice name="size" label={say("site.size")} value={stats.size} options={worded("size-word", book.sizes)} />
      <Choice name="weapon" label={say("table.weapon")} value={stats.weapon} options={weapons} />
      <Count {...MORALE} value={stats.morale} />
      <Note value={member.note} />
      <div class="whole">
        <Tick name="lead" label={say("table.named-lead")} isOn={stats.lead} />
        <Tick name="sitsOut" label={say("table.sits-out")} isOn={member.sitsOut} />
      </div>
      <Traits member={member} kind="proficiency" title={say("screen.proficiencies")} />
      <Traits member={member} kind="trait" title={say("screen.traits")} />
    </Dialog>
  );
}
