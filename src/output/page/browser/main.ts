// What every page does: it keeps its view in the address, and its copy buttons work.
import { readViewLink } from "../view-link.js";
import { element } from "./document.js";
import { goTo, reveal, setView, showMenus, VISITED } from "./view.js";

const CONFIRMATION_MS = 1_500;

async function copy(button: HTMLElement): Promise<void> {
  const text = element("pre", button.parentElement ?? document);
  try {
    await navigator.clipboard.writeText(text.textContent ?? "");
    button.textContent = "Copied";
  } catch {
    // A page that is not served securely has no clipboard.
    getSelection()?.selectAllChildren(text);
    button.textContent = "Selected";
  }
  setTimeout(() => button.replaceChildren("Copy"), CONFIRMATION_MS);
}

document.addEventListener("click", (event) => {
  const target = event.target as Element;
  const button = target.closest<HTMLElement>("button.copy");
  if (button) void copy(button);
  const link = target.closest<HTMLAnchorElement>('a[href^="#"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  // Followed as it stands, the link would drop the rest of the view.
  event.preventDefault();
  const { section, view } = readViewLink(link.hash);
  goTo(section, view);
});

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement) || !target.dataset.view) return;
  const { link } = target.selectedOptions[0].dataset;
  const view = link === undefined ? { [target.dataset.view]: target.value } : readViewLink(link).view;
  // With its section, the address leads to the menu that was used.
  setView({ at: undefined, ...view }, target.closest("section")?.id);
});

function showView(): void {
  showMenus();
  const { section } = readViewLink(location.hash);
  const isGone = section !== "" && document.getElementById(section) === null;
  document
    .querySelector("#no-section .missing")
    ?.replaceChildren(isGone ? `The link is to "${section}", which this page does not have.` : "");
}

/** After a reload or Back, the browser puts the screen where it was. It cannot find a section whose link has a view. */
function arrive(): void {
  if (history.state !== null) return;
  history.replaceState(VISITED, "");
  if (location.hash !== "" && reveal() === null)
    document.getElementById("no-section")?.scrollIntoView({ block: "nearest" });
}

addEventListener("hashchange", showView);
showView();

// Once the page's own script has drawn its charts.
addEventListener("load", () => {
  arrive();
  addEventListener("hashchange", arrive);
});
