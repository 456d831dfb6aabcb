import { reveal, VISITED } from "../../../output/page/browser/view.js";

/** Has Back and Forward put a pane where it was. The browser does that only for the page as a whole. */
export function keepScrollInHistory(pane: HTMLElement): void {
  const tops = new Map<string, number>();
  /** The state of the entry that the pane's scrolling belongs to. */
  let entry: string | undefined;
  const leave = (): void => {
    if (entry === undefined || entry === history.state) return;
    tops.set(entry, pane.scrollTop);
    entry = undefined;
  };
  const enter = (): void => {
    leave();
    if (entry !== undefined) return;
    if (history.state === VISITED) history.replaceState(crypto.randomUUID(), "");
    else {
      const top = tops.get(history.state);
      // After a reload, only the address is known.
      if (top !== undefined || reveal() === null) pane.scrollTop = top ?? 0;
    }
    entry = history.state;
  };
  // After the script that every page has, which marks a new entry as visited.
  addEventListener("load", () => {
    enter();
    addEventListener("popstate", leave);
    addEventListener("hashchange", enter);
  });
}
