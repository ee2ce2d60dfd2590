// What the page asks of the phone: a copy for use offline, lasting storage, a screen that stays on, and single taps.
import { effect, signal } from "@preact/signals";
import { fight, party } from "./store";

// A second tap within this time is part of the first.
const DOUBLE_TAP_MS = 400;

export const offline = signal<"keeping" | "ready" | "failed">("keeping");
export const isLasting = signal(false);
/** Whether a newer edition has been fetched than the one that this page came with. */
export const isOutOfDate = signal(false);

export async function keepForOffline() {
  offline.value = "keeping";
  try {
    const registration = await navigator.serviceWorker.register("table-offline.js");
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    while (worker && !["activated", "redundant"].includes(worker.state))
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    offline.value = registration.active ? "ready" : "failed";
    // An earlier release's copy, of this page alone, would win over ours. Only the whole list has one that is unfinished.
    const all = await navigator.serviceWorker.getRegistrations();
    if (registration.active) await all.find(({ scope }) => scope === `${registration.scope}table`)?.unregister();
  } catch {
    offline.value = "failed";
  }
}

export function watchForNewEditions() {
  if (!("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  let wasKept = Boolean(serviceWorker.controller);
  serviceWorker.addEventListener("controllerchange", () => {
    isOutOfDate.value = wasKept;
    wasKept = true;
  });
  // A page on the home screen may stay open for weeks.
  const update = async () => (await serviceWorker.getRegistration())?.update();
  document.addEventListener("visibilitychange", () => document.hidden || void update().catch(() => {}));
}

export function askForLastingStorage() {
  let hasAsked = false;
  effect(() => {
    if (hasAsked || !party.value.members.length || !("storage" in navigator)) return;
    hasAsked = true;
    void navigator.storage.persist().then((isGranted) => (isLasting.value = isGranted));
  });
}

/** The phone gives a lock up whenever the page is hidden, and may refuse one if its battery is low. */
export function keepTheScreenOn() {
  const isShown = signal(!document.hidden);
  const isPlaying = signal(false);
  document.addEventListener("visibilitychange", () => (isShown.value = !document.hidden));
  effect(() => void (isPlaying.value = Boolean(fight.value.play)));
  effect(() => {
    if (!isShown.value || !isPlaying.value || !("wakeLock" in navigator)) return;
    const lock = navigator.wakeLock.request().catch(() => undefined);
    return () => void lock.then((held) => held?.release());
  });
}

/** A double tap's second would land on whatever the first has brought up, so for a moment nothing can be tapped. */
export function takeSingleTaps() {
  const { style } = document.body;
  let timer: number | undefined;
  const pause = () => {
    style.pointerEvents = "none";
    clearTimeout(timer);
    timer = setTimeout(() => (style.pointerEvents = ""), DOUBLE_TAP_MS);
  };
  const onClick = ({ detail, target }: MouseEvent) => {
    // A click that comes from the keyboard has no detail.
    if (detail && target instanceof Element && target.closest("button:not(.repeats)")) pause();
  };
  addEventListener("click", onClick, true);
  // The first tap may have been on the link that led here.
  pause();
}
