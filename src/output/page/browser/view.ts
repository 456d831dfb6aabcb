import { MATCHUP_MENU, readViewLink, type View, viewLink } from "../view-link.js";

/** The state of each entry in the history that the page has shown. One that was just typed or pasted has none. */
export const VISITED = "visited";

export function currentView(): View {
  return readViewLink(location.hash).view;
}

/** Changes a part of the view, as a step that Back undoes. */
export function setView(changes: View, section = readViewLink(location.hash).section): void {
  const link = viewLink(section, { ...currentView(), ...changes });
  if (link !== location.hash) history.pushState(VISITED, "", link);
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
  setView({ at: undefined, ...changes }, section);
  reveal()?.querySelector("h2")?.focus({ preventScroll: true });
}

/** Scrolls to the section that the address names, and to the spot within it. */
export function reveal(): HTMLElement | null {
  const section = document.getElementById(readViewLink(location.hash).section);
  section?.scrollIntoView();
  section?.querySelector(":not(.unchosen *).spot")?.scrollIntoView({ block: "nearest", inline: "center" });
  return section;
}

/** Tells the menus which matchup the page is on, where the address names none or one that was not played. */
export function settleMatchup(view: View): void {
  // Kept in the document, since each of a page's scripts has its own copy of this module.
  document.body.dataset.matchup = viewLink("", view);
  showMenus();
}

/** Sets each menu in the page to what the address says, or else to where it starts, and shows that choice's panel. */
export function showMenus(): void {
  const view = currentView();
  for (const select of document.querySelectorAll<HTMLSelectElement>("select[data-view]")) {
    const key = select.dataset.view ?? "";
    const options = [...select.options];
    const { wanted, named, nearest } =
      key === MATCHUP_MENU
        ? matchupAmong(options, view)
        : { wanted: view[key], named: options.find(({ value }) => value === view[key]), nearest: undefined };
    select.selectedIndex = (named ?? nearest ?? options.find((option) => option.defaultSelected))?.index ?? 0;
    const note = wanted === undefined || named ? "" : `There is nothing here for ${wanted}, so this is another.`;
    select.closest(".menu")?.querySelector(".missing")?.replaceChildren(note);
    for (const panel of select.closest("section")?.querySelectorAll<HTMLElement>(`[data-panel="${key}"]`) ?? [])
      panel.classList.toggle("unchosen", panel.dataset.choice !== select.value);
  }
  for (const spot of document.querySelectorAll<HTMLElement>("[data-spot]"))
    spot.classList.toggle("spot", spot.dataset.spot === view.at);
}

function matchupAmong(options: readonly HTMLOptionElement[], view: View) {
  const find = ({ side, opponent }: View): HTMLOptionElement | undefined =>
    [viewLink("", { side, opponent }), viewLink("", { side: opponent, opponent: side })]
      .map((link) => options.find(({ dataset }) => dataset.link === link))
      .find(Boolean);
  const settled = readViewLink(document.body.dataset.matchup ?? "").view;
  const asked = view.side !== undefined && view.opponent !== undefined ? view : settled;
  const wanted = asked.side === undefined ? undefined : `${asked.side} vs ${asked.opponent}`;
  return { wanted, named: find(asked), nearest: find(settled) };
}
