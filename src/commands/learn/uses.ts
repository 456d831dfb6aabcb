import type { Tally } from "../../engine/tally/tally.js";
import type { Scenario } from "../../scenario/resolve.js";
import type { Use } from "./results.js";

type Level = "scripted" | "expert";

/** Counts how often each archetype makes each choice, under its script and as an expert. */
export class UseCounts {
  private readonly counts = new Map<string, Omit<Use, Level> & Record<Level, number>>();

  add(level: Level, { a, b }: Tally): void {
    for (const { archetype, list, choice, count } of [...a.choices, ...b.choices]) {
      const key = JSON.stringify([archetype, list, choice]);
      const counts = this.counts.get(key) ?? { archetype, list, choice, scripted: 0, expert: 0 };
      counts[level] += count;
      this.counts.set(key, counts);
    }
  }

  /** Lists with nothing to choose from, and the moves that every fighter has, are left out. */
  shares({ archetypes }: Scenario): Use[] {
    const lists = new Map<string, Use[]>();
    for (const use of this.counts.values()) {
      const key = JSON.stringify([use.archetype, use.list]);
      lists.set(key, [...(lists.get(key) ?? []), use]);
    }
    const isInnate = ({ archetype, list, choice }: Use): boolean =>
      list === "tactics" && archetypes.get(archetype)?.moves.find(({ name }) => name === choice)?.innate === true;
    return [...lists.values()].flatMap((uses) => {
      const total = (level: Level): number => uses.reduce((sum, use) => sum + use[level], 0);
      if (uses.length < 2 || total("expert") === 0) return [];
      return uses
        .map((use) => ({
          ...use,
          scripted: use.scripted / (total("scripted") || 1),
          expert: use.expert / total("expert"),
        }))
        .filter((use) => !isInnate(use) || Math.max(use.scripted, use.expert) >= 0.05)
        .sort((x, y) => y.expert - x.expert);
    });
  }
}
