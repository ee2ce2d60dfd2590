// The open creature's statblock and odds, and tuning it.
import { ask, button, byId, coded, dialog, element, known, labelled, select } from "./parts.js";

const TARGETS = [25, 50, 60, 75, 90];
let latest = 0;
let shown = null;

const pairs = (all) => all.map(([label, value]) => element("span", {}, `${label} `, element("b", {}, value), " "));

function tune(path, apply) {
  const { party, character } = known.outline.choices;
  const crowds = character.flatMap(([id, name]) =>
    [1, 2, 3, 4].map((count) => [`${count} ${id}`, `${count} × ${name}`]),
  );
  const who = select([...party.map(([id, name]) => [`1 ${id}`, name]), ...crowds]);
  const target = select(TARGETS.map((percent) => [percent, `${percent}%`]));
  const found = element("div", { className: "suggestions", ariaLive: "polite" });
  let waiting = null;
  const row = ({ words, chance, values }) => {
    const use = () => (byId("dialog").close(), apply(values));
    const about = element("span", {}, `${words}: `, element("b", {}, chance));
    return element("p", {}, about, values && button("Apply", use, { ariaLabel: `Apply ${words}` }));
  };
  async function search() {
    waiting?.abort();
    const { signal } = (waiting = new AbortController());
    const [, count, id] = who.value.match(/(\d) (.*)/);
    found.replaceChildren("Trying changes. For a large party this can take half a minute.");
    try {
      const { suggestions, notes } = await ask("tune", { path, party: id, count, target: target.value }, signal);
      found.replaceChildren(...suggestions.map(row), element("small", {}, coded(notes)));
    } catch (error) {
      if (!signal.aborted) found.replaceChildren(...coded(error.message));
    }
  }
  target.value = 50;
  who.onchange = target.onchange = search;
  dialog("Tune it to a party", [labelled("Party", who), labelled("Their chance of winning", target), found]);
  byId("dialog").addEventListener("close", () => waiting.abort(), { once: true });
  search();
}

// `apply` takes the values of a suggestion. With no path, there is nothing to show.
export async function showFigures(path, apply) {
  const [box, mine] = [byId("figures"), ++latest];
  box.hidden = !path;
  if (path !== shown) box.replaceChildren();
  if (!(shown = path)) return;
  box.ariaBusy = "true";
  try {
    const { statline, dice, alone, left_out } = await ask("statblock", { path });
    if (mine !== latest) return;
    const [word, parties] = [element("b", { className: "danger" }), element("span")];
    box.replaceChildren(
      element("p", { className: "statline" }, word, statline),
      element("p", {}, pairs(dice)),
      element(
        "p",
        { className: "odds" },
        "Beaten by: ",
        pairs(alone),
        parties,
        apply && button("Tune…", () => tune(path, apply)),
      ),
      element("small", {}, left_out),
    );
    box.ariaBusy = "false";
    const rated = await ask("danger", { path });
    word.append(rated.danger);
    parties.append(...pairs(rated.parties));
  } catch (error) {
    if (mine === latest) box.replaceChildren(element("p", {}, coded(error.message)));
  }
}
