// Narrows the list of creatures. Without this script the form stays hidden and the list whole.
const form = document.getElementById("finder");
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const creatures = [...document.querySelectorAll(".shelf [data-tags]")].map((item) => ({
  item,
  tags: item.dataset.tags.split(" "),
  text: plain(`${item.textContent} ${item.dataset.words}`),
}));

function narrow() {
  const words = plain(form.elements.q.value).split(/\s+/);
  const chosen = [...form.querySelectorAll("select")].map((s) => s.value).filter(Boolean);
  for (const { item, tags, text } of creatures) {
    item.hidden = !(words.every((w) => text.includes(w)) && chosen.every((t) => tags.includes(t)));
  }
  const shown = creatures.filter(({ item }) => !item.hidden).length;
  document.getElementById("count").textContent = shown
    ? `${shown} of ${creatures.length} shown`
    : "No creature matches";
}

form.addEventListener("input", narrow);
form.addEventListener("reset", () => setTimeout(narrow));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  document.querySelector(".shelf li:not([hidden]) a")?.focus();
});
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== form.elements.q) {
    event.preventDefault();
    form.elements.q.focus();
  }
});
// Going back restores the form's values after the script has run.
window.addEventListener("pageshow", () => setTimeout(narrow));
form.hidden = false;
narrow();
