// The parties that the phone keeps: choosing one, naming it, and its link.
import { useEffect, useRef, useState } from "preact/hooks";
import { grouped, say } from "../book";
import { linkTo, LONGEST_NAME } from "../links";
import { isOpen } from "../model/fights";
import { fightOf, newParty, partyOf, withoutParty, withParty } from "../model/table";
import type { Party } from "../model/types";
import { open } from "../offers";
import { change, party, table, tell } from "../store";
import { titleOf } from "../views/brief";
import { Dialog, show } from "./dialogs";
import { Text, textIn } from "./fields";

function PartyName({ of }: { of: Party }) {
  const latest = (all: Party[]) => all.find(({ key }) => key === of.key) ?? of;
  const save = (form: FormData) =>
    change((old) => withParty(old, { ...latest(old.parties), name: textIn(form, "name") }));
  return (
    <Dialog title={say("table.party")} verb={say("table.ok")} submit={save}>
      <Text name="name" label={say("table.name")} value={of.name} most={LONGEST_NAME} />
    </Dialog>
  );
}

function PartyLink() {
  const [[url, setUrl], [isCopied, setCopied]] = [useState(""), useState(false)];
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => void linkTo(party.value).then(setUrl), [party.value]);
  async function copy() {
    box.current?.select();
    await navigator.clipboard.writeText(url);
    setCopied(true);
  }
  const share = () => navigator.share({ title: titleOf(party.value), url });
  return (
    <Dialog title={titleOf(party.value)}>
      <p class="whole">{say("table.link-note")}</p>
      <textarea class="whole" ref={box} readOnly rows={3} value={url} aria-label={say("table.party-link")} />
      <button type="button" onClick={() => void copy().catch(() => {})}>
        {say(isCopied ? "table.copied" : "table.copy")}
      </button>
      {"share" in navigator && (
        <button type="button" onClick={() => void share().catch(() => {})}>
          {say("table.share")}
        </button>
      )}
    </Dialog>
  );
}

/** A page on an iPhone's home screen has its own storage, and no link that is tapped elsewhere opens in it. */
function PasteLink() {
  const opened = async (address: string) => (await open(address.replace(/\s/g, ""))) || tell(say("table.bad-link"));
  return (
    <Dialog
      title={say("table.open-link")}
      verb={say("table.open")}
      submit={(form) => () => opened(textIn(form, "link"))}
    >
      <Text name="link" label={say("table.paste")} most={20_000} />
    </Dialog>
  );
}

function forget() {
  const name = titleOf(party.value);
  change((old) => withoutParty(old, partyOf(old).key));
  tell(say("table.forgotten", { party: name }));
}

export function Parties() {
  const { parties, chosen } = table.value;
  const commands: [string, () => void][] = [
    ["table.party-link", () => show(<PartyLink />)],
    ["table.open-link", () => show(<PasteLink />)],
    ["table.new-party", () => show(<PartyName of={newParty()} />)],
    ["table.rename", () => show(<PartyName of={party.value} />)],
    ["table.forget", forget],
  ];
  const submit = (_: FormData, value: string) =>
    new Map(commands).get(value) ?? (() => change((old) => ({ ...old, chosen: value })));
  return (
    <Dialog title={say("table.parties")} submit={submit}>
      {parties.map((one) => {
        const fight = fightOf(table.value, one.key);
        const names = one.name && grouped(one.members.map(({ stats }) => stats.name));
        const about = [names, fight.play && isOpen(fight) && say("table.is-playing")];
        return (
          <button class="whole row" value={one.key} aria-pressed={one.key === chosen}>
            {titleOf(one)} <small>{about.filter(Boolean).join(" · ")}</small>
          </button>
        );
      })}
      {commands.map(([key]) => (
        <button value={key}>{say(key)}</button>
      ))}
    </Dialog>
  );
}
