// A page's picture, which is asked for only when it is in sight or near it.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { pause } from "../server";

// A browser makes only six requests at once. Pictures are slow, and must leave room for a save.
const MOST_AT_ONCE = 2;
const RETRY_MILLISECONDS = 1000;

const waiting = new Set<{ element: Element; load: () => Promise<void> }>();
let loading = 0;

function loadNext() {
  const away = (element: Element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return Math.abs(top + bottom - innerHeight);
  };
  const [nearest] = [...waiting].sort((a, b) => away(a.element) - away(b.element));
  if (!nearest || loading >= MOST_AT_ONCE) return;
  waiting.delete(nearest);
  loading++;
  void nearest.load().finally(() => {
    loading--;
    loadNext();
  });
}

/** The last picture stays until the next has come. */
export function PagePicture({ address }: { address: string }) {
  const holder = useRef<HTMLImageElement>(null);
  const [shown, setShown] = useState<string>();
  const [tries, setTries] = useState(0);
  useLayoutEffect(() => {
    const element = holder.current;
    if (!element) return;
    let isWanted = true;
    const load = () =>
      Object.assign(new Image(), { src: address })
        .decode()
        .then(
          () => void (isWanted && setShown(address)),
          () => void pause(RETRY_MILLISECONDS).then(() => isWanted && setTries(tries + 1)),
        );
    const job = { element, load };
    const notice = (entries: IntersectionObserverEntry[]) => {
      waiting[entries.at(-1)?.isIntersecting ? "add" : "delete"](job);
      setTimeout(loadNext);
    };
    const observer = new IntersectionObserver(notice, { root: element.closest(".scroller"), rootMargin: "250px" });
    observer.observe(element);
    return () => {
      isWanted = false;
      observer.disconnect();
      waiting.delete(job);
    };
  }, [address, tries]);
  return <img ref={holder} alt="" src={shown} aria-busy={shown !== address} />;
}
