// Choosing who joins a fight, and who rides.
import { say } from "../book";
import { withMember } from "../model/parties";
import { partyOf, withParty } from "../model/table";
import type { Foe, Member } from "../model/types";
import { act, begin, memberJoins } from "../playing";
import { fight, party } from "../store";
import { choose, Dialog, show } from "./dialogs";
import { Choice, Count, countIn, textIn } from "./fields";
import { MemberForm, newMember } from "./MemberForm";

const HELPERS = { name: "helpers", label: say("table.helpers") };
const MOST_HELPERS = 20;

const canStand = ({ stats, damage }: Member) => damage < (stats.hp ?? Infinity);

/** Offers those who are sitting out, and then someone new. */
export async function askWhoJoins() {
  const { position, screen } = fight.value.play ?? {};
  const out = screen?.party.filter(({ choices }) => choices?.includes("come-back")) ?? [];
  const absent = party.value.members.filter(({ key }) => !position?.party.some(({ stats }) => stats.key === key));
  const save = (member: Member) => memberJoins(member, (old) => withParty(old, withMember(partyOf(old), member)));
  const ways: [string, () => void][] = [
    ...out.map(({ name }): [string, () => void] => [name, () => void act([{ do: "come-back", name }])]),
    ...absent.map((one): [string, () => void] => [one.stats.name, () => memberJoins(one)]),
    [say("table.someone-new"), () => show(<MemberForm member={newMember()} save={save} />)],
  ];
  const answers = ways.map(([label], at) => [String(at), label] as const);
  const at = ways.length > 1 ? await choose(say("table.member-joins"), "", answers) : "0";
  if (at) ways[Number(at)]?.[1]();
}

export function RideForm({ mount }: { mount: Foe }) {
  const riders = party.value.members.filter(canStand);
  const options = riders.map(({ key, stats }): [string, string] => [key, stats.name]);
  function start(form: FormData) {
    const rider = riders.filter(({ key }) => key === textIn(form, "rider"));
    if (rider.length) begin(rider, [mount], countIn(form, HELPERS, 0, MOST_HELPERS) ?? 0);
  }
  return (
    <Dialog title={mount.stats.name} verb={say("table.mount-up")} submit={start}>
      <Choice name="rider" label={say("table.rider")} value={riders[0]?.key ?? ""} options={options} />
      <Count {...HELPERS} value={0} />
    </Dialog>
  );
}
