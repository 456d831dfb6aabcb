/** A kind of file that fairfight writes. Only a file of the same kind may be replaced by one. */
export interface FileKind {
  /** As in "it is not a baseline". */
  readonly name: string;
  /** `start` is the file's first megabyte, without white space or quotes. */
  matches(start: string): boolean;
}

function kind(name: string, mark: RegExp): FileKind {
  return { name, matches: (start) => mark.test(start) };
}

export const JUNIT = kind("a JUnit report", /^(<\?.*?\?>)?<testsuite/);
export const VERDICT = kind("a verdict of fairfight's", /^##(Passed|Failed|Inconclusive):/);

/** One that is cut short, or holds a merge conflict, is still a baseline. Results have rates, and a baseline has none. */
export const BASELINE: FileKind = {
  name: "a baseline",
  matches: (start) =>
    !start.includes("aWinRate:") &&
    (/^\{formatVersion:\d+,version:|aWins:\d/.test(start) || "{formatVersion:1,version:".startsWith(start)),
};

/** The files of a report, by their names. Every file that a command writes must match its row. */
const REPORTS: readonly (readonly [name: RegExp, FileKind])[] = [
  [/\.tuned\.\w+$/, kind("a scenario", /(ruleset|include|archetypes):/)],
  [/\.yaml$/, kind("a list of builds from fairfight", /^archetypes:(#Scores|$)/)],
  [/^shard\.json$/, kind("a shard", /^\{formatVersion:\d+,shard:/)],
  [/\.json$/, kind("a report of fairfight's", /^\{formatVersion:\d+,(?!shard:).*\bversion:/)],
  [/^compare\.md$/, kind("a comparison of fairfight's", /^##Compared:/)],
  [/\.html$/, kind("a page of fairfight's", /-fairfight<\/title>/)],
  [/\.csv$/, kind("a table of fairfight's", /^(a[,;]b[,;](side|rounds)[,;]|path[,;]from[,;]to)|ci_low[,;]/)],
];

export function kindOf(name: string): FileKind {
  const found = REPORTS.find(([pattern]) => pattern.test(name));
  if (found === undefined) throw new Error(`${name} is of no kind in file-kinds.ts`);
  return found[1];
}
