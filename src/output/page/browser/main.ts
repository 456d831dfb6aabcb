// What every page does: it keeps its view in the address, and its copy buttons work.
import { readViewLink } from "../view-link.js";
import { element } from "./document.js";
import { goTo, setView, showMenus } from "./view.js";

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
  if (target instanceof HTMLSelectElement && target.dataset.view) setView({ [target.dataset.view]: target.value });
});

addEventListener("hashchange", showMenus);
showMenus();

// Once the charts are drawn. After a reload or Back, the browser puts the screen where it was.
addEventListener("load", () => {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (arrival?.type === "navigate") document.getElementById(readViewLink(location.hash).section)?.scrollIntoView();
});
