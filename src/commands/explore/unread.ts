import { shapeOf } from "../../engine/api/fields.js";
import { statsReader } from "../../results/levers.js";
import { formatPath } from "../../text/path.js";
import type { Space } from "../../variants/space.js";
import type { Build } from "./race.js";

/** The varied fields that no rule reads in any of the builds, by their names in a build's choices. */
export function unreadChoices({ base, axes }: Space, name: string, builds: readonly Build[]): string[] {
  const reader = statsReader(base);
  if (reader === undefined) return [];
  const { moves: _, ...stats } = shapeOf(base.loaded.ruleset.archetype).properties ?? {};
  let unread = axes.map(({ path }) => path.slice(2)).filter(([field]) => Object.hasOwn(stats, field));
  for (const { data } of builds) {
    if (unread.length === 0) break;
    const read = reader(name, JSON.parse(data));
    unread = unread.filter(([field]) => !read.includes(String(field)));
  }
  return unread.map((path) => formatPath(path));
}
