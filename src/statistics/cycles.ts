/** One side clearly beats another. */
export interface Counter {
  readonly winner: string;
  readonly loser: string;
}

/**
 * Up to `most` cycles with no side in common, each as its counters in order. `counters` come strongest first.
 * Cycles of three are the easiest to read, so a longer one is given only if there is no other.
 */
export function cyclesIn<Edge extends Counter>(counters: readonly Edge[], most: number): Edge[][] {
  const found = triangles(counters, most);
  const longer = found.length === 0 ? anyCycle(counters) : undefined;
  return longer ? [longer] : found;
}

/** Adds the counters one by one, so the first triangle to close has the strongest weakest link. Sets are bit masks. */
function triangles<Edge extends Counter>(counters: readonly Edge[], most: number): Edge[][] {
  const names = [...new Set(counters.flatMap(({ winner, loser }) => [winner, loser]))];
  const places = new Map(names.map((name, i) => [name, i]));
  const [beats, losesTo] = [names.map(() => 0n), names.map(() => 0n)];
  const bit = (place: number): bigint => 1n << BigInt(place);
  const edge = (from: number, to: number): Edge =>
    counters.find(({ winner, loser }) => winner === names[from] && loser === names[to]) as Edge;
  const found: Edge[][] = [];
  let taken = 0n;
  for (const { winner, loser } of counters) {
    const [first, second] = [places.get(winner) as number, places.get(loser) as number];
    if (taken & (bit(first) | bit(second))) continue;
    beats[first] |= bit(second);
    losesTo[second] |= bit(first);
    const thirds = beats[second] & losesTo[first] & ~taken;
    if (thirds === 0n) continue;
    const third = thirds.toString(2).length - 1;
    if (found.push([edge(second, third), edge(third, first), edge(first, second)]) === most) break;
    taken |= bit(first) | bit(second) | bit(third);
  }
  return found;
}

/** A depth-first search, which follows each counter once. */
function anyCycle<Edge extends Counter>(counters: readonly Edge[]): Edge[] | undefined {
  const untried = new Map<string, Edge[]>(counters.map(({ winner }) => [winner, []]));
  for (const counter of counters.toReversed()) untried.get(counter.winner)?.push(counter);
  for (const start of untried.keys()) {
    const path: Edge[] = [];
    const onPath = new Set([start]);
    for (;;) {
      const here = path.at(-1)?.loser ?? start;
      const next = untried.get(here)?.pop();
      if (next === undefined) {
        onPath.delete(here);
        if (path.pop() === undefined) break;
        continue;
      }
      path.push(next);
      if (onPath.has(next.loser)) return path.slice(path.findIndex(({ winner }) => winner === next.loser));
      onPath.add(next.loser);
    }
  }
  return undefined;
}
