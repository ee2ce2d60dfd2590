import { effect } from "@preact/signals";
import { render } from "preact";
import * as device from "./device";
import { dialog } from "./forms/dialogs";
import { reckoner } from "./odds";
import { open } from "./offers";
import { engine, isBusy, keepTheScreenCurrent } from "./playing";
import { catchUp } from "./store";
import { App } from "./views/App";

/** The address stays until it has been dealt with, so a reload asks its question again. */
async function openTheAddress() {
  const { hash } = location;
  if ((await open(hash)) && location.hash === hash) history.replaceState(null, "", location.pathname);
}

catchUp();
addEventListener("storage", catchUp);
document.addEventListener("visibilitychange", catchUp);
addEventListener("hashchange", () => void openTheAddress());

document.body.replaceChildren();
render(<App />, document.body);
void openTheAddress();

engine.start();
keepTheScreenCurrent();
device.takeSingleTaps();
device.keepTheScreenOn();
device.askForLastingStorage();
device.watchForNewEditions();

// These fetch the runtime too, which by then the browser has.
effect(() => {
  if (engine.state.value === "failed") device.offline.value = "failed";
  if (engine.state.value !== "ready") return;
  reckoner.start();
  void device.keepForOffline();
});

// The delay lets whatever a form has just asked for begin.
effect(() => {
  if (!device.isOutOfDate.value || dialog.value || isBusy.value) return;
  const timer = setTimeout(() => location.reload(), 500);
  return () => clearTimeout(timer);
});
