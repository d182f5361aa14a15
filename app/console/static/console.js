// Every page works without this. An element with an id and data-live="SECONDS" is kept up to date from
// the same element of the page, or of data-from. With data-reload, the whole page is reloaded once it has gone.

async function refresh(part) {
  const selection = getSelection();
  const isInUse =
    (part.contains(document.activeElement) && document.activeElement.matches(":focus-visible")) ||
    (!selection.isCollapsed && part.contains(selection.anchorNode));
  if (document.hidden || isInUse) return part;
  const response = await fetch(part.dataset.from || location.href).catch(() => null);
  if (response?.redirected) location.reload();
  document.getElementById("stale").hidden = Boolean(response?.ok);
  if (!response?.ok) return part;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fresh = page.getElementById(part.id);
  if (!fresh?.dataset.live && "reload" in part.dataset) location.reload();
  if (!fresh || fresh.isEqualNode(part)) return part;
  const scrolled = [...part.querySelectorAll(".table")].map((table) => table.scrollLeft);
  part.replaceWith(fresh);
  fresh.querySelectorAll(".table").forEach((table, index) => (table.scrollLeft = scrolled[index] ?? 0));
  return fresh;
}

function keepLive(part) {
  if (!part.dataset.live) return;
  setTimeout(() => refresh(part).then(keepLive, () => keepLive(part)), 1000 * part.dataset.live);
}

if ("refreshes" in document.body.dataset) document.querySelectorAll("[data-live]").forEach(keepLive);

for (const zone of document.querySelectorAll(".drop")) {
  zone.addEventListener("dragover", (event) => {
    event.preventDefault();
    zone.classList.add("over");
  });
  zone.addEventListener("dragleave", () => zone.classList.remove("over"));
  zone.addEventListener("drop", (event) => {
    event.preventDefault();
    zone.classList.remove("over");
    zone.querySelector("input").files = event.dataTransfer.files;
  });
}

// A slow form says that it is at work, in the words of its button's data-busy.
addEventListener("submit", ({ submitter }) => {
  if (submitter?.dataset.busy) submitter.textContent = submitter.dataset.busy;
});
