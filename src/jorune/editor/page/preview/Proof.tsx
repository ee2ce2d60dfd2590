// One creature's entry and card, or one chapter, drawn alone.
import { Working } from "../parts/controls";
import { useAnswer } from "../parts/useAnswer";
import { plainly } from "../plainly";
import { isReadOnly, outline, server } from "../state";
import { MessageList } from "../views/Messages";
import { Figures } from "./Figures";

export function Proof({ path }: { path: string }) {
  const { answer, refusal, isBusy } = useAnswer("proof", { path });
  const isLastGood = answer?.is_last_good || (server.value?.is_last_good && !isReadOnly.value);
  const note = isLastGood
    ? "Something needs mending. Until then, you see the last good version."
    : answer?.pictures.chapter && "This is drawn alone, so it has no page numbers.";
  return (
    <div id="proof" class="scroller table" aria-busy={isBusy} tabIndex={0}>
      <p class="status-line">{isBusy ? <Working words="Drawing it…" /> : refusal ? plainly(refusal) : note}</p>
      <MessageList messages={answer?.messages ?? []} />
      <div class="proofs">
        {Object.entries(answer?.pictures ?? {}).map(([kind, pictures]) => (
          <div class={kind}>
            {pictures.map((picture, n) => (
              <img src={picture} alt={`The ${kind} as printed, ${n + 1} of ${pictures.length}`} />
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}

/** What `jorune serve` shows of a file. */
export const ReadersView = ({ path }: { path: string }) => (
  <>
    {outline.value.creatures.some((one) => one.path === path) && <Figures path={path} />}
    <Proof path={path} />
  </>
);
