// Keeps the page in step with the book's files, without losing its place or its ticks.
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
let loading;

async function load(url, selector) {
  loading?.abort();
  loading = new AbortController();
  const response = await fetch(url, { signal: loading.signal });
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const old of document.querySelectorAll("#tonight :is(:checked[name], select)")) {
    const same = `[name="${old.name}"]`;
    if (old.checked) {
      fresh.querySelector(`${same}[value="${CSS.escape(old.value)}"]`)?.setAttribute("checked", "");
    } else if (fresh.querySelector(same)) {
      fresh.querySelector(same).value = old.value;
    }
  }
  const { scrollY } = window;
  document.querySelector(selector).replaceWith(fresh.querySelector(selector));
  await Promise.allSettled([...document.images].map((image) => image.decode()));
  window.scrollTo(0, scrollY);
  if (selector === "main") {
    document.title = fresh.title;
    document.querySelector(".brand").replaceWith(fresh.querySelector(".brand"));
    document.body.dataset.version = fresh.body.dataset.version;
  }
}

async function follow() {
  for (;;) {
    // A browser allows few connections to one server, so a hidden tab holds none.
    while (document.hidden) await pause(100);
    try {
      const { version } = document.body.dataset;
      const latest = await (await fetch(`/changes?since=${version}`)).text();
      if (latest !== version) await load(location.href, "main");
      document.getElementById("offline").hidden = true;
    } catch (error) {
      document.getElementById("offline").hidden = error.name === "AbortError";
      await pause(1000);
    }
  }
}

document.addEventListener("change", ({ target: { form } }) => {
  if (form?.id !== "question") return;
  history.replaceState(null, "", `/odds?${new URLSearchParams(new FormData(form))}`);
  document.getElementById("answers").setAttribute("aria-busy", "true");
  load(location.href, "#answers").catch(() => {});
});
follow();
