import { readViewLink, type View, viewLink } from "../view-link.js";

export function currentView(): View {
  return readViewLink(location.hash).view;
}

/** Changes a part of the view, as a step that Back undoes. */
export function setView(changes: View, section = readViewLink(location.hash).section): void {
  const link = viewLink(section, { ...currentView(), ...changes });
  if (link !== location.hash) history.pushState(null, "", link);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** Calls `show` now, and whenever the view changes under one of `keys`. */
export function onView(keys: readonly string[], show: (view: View) => void): void {
  let shown: string | undefined;
  const update = (): void => {
    const view = currentView();
    const wanted = JSON.stringify(keys.map((key) => view[key]));
    if (wanted === shown) return;
    shown = wanted;
    show(view);
  };
  addEventListener("hashchange", update);
  update();
}

/** Moves the screen and the keyboard to a section. Its heading takes the focus, so that no key changes what it shows. */
export function goTo(section: string, changes: View = {}): void {
  setView(changes, section);
  const target = document.getElementById(section);
  target?.scrollIntoView();
  target?.querySelector("h2")?.focus({ preventScroll: true });
}

/** Sets each `menu` in the page to what the address says, or else to where it starts, and shows that choice's panel. */
export function showMenus(): void {
  const view = currentView();
  for (const select of document.querySelectorAll<HTMLSelectElement>("select[data-view]")) {
    const key = select.dataset.view ?? "";
    const options = [...select.options];
    const chosen = options.find(({ value }) => value === view[key]) ?? options.find((option) => option.defaultSelected);
    select.selectedIndex = chosen?.index ?? 0;
    for (const panel of document.querySelectorAll<HTMLElement>(`[data-panel="${key}"]`))
      panel.classList.toggle("unchosen", panel.dataset.choice !== select.value);
  }
}
