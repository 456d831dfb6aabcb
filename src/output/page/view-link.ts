/** What a page shows, such as which matchup, by name. It lives in the address: `#matchup?side=boxer&opponent=tank`. */
export type View = Readonly<Record<string, string | undefined>>;

/** The key of the menus that share one choice for the whole page: the `side` and the `opponent` of the view. */
export const MATCHUP_MENU = "matchup";

/** The address of a view, scrolled to a section. */
export function viewLink(section: string, view: View): string {
  const query = String(
    new URLSearchParams(Object.entries(view).filter((entry): entry is [string, string] => entry[1] !== undefined)),
  );
  return `#${section}${query && `?${query}`}`;
}

export function readViewLink(link: string): { section: string; view: View } {
  const [, section = "", query = ""] = /^#([^?]*)\??(.*)$/.exec(link) ?? [];
  return { section, view: Object.fromEntries(new URLSearchParams(query)) };
}
