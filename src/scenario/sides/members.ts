import type { Ruleset } from "../../engine/api/definition.js";
import { type Shape, shapeOf } from "../../engine/api/fields.js";
import { LIMITS } from "../../limits.js";
import { type Mistake, mistakeAt } from "../../text/mistake.js";
import type { Path } from "../../text/path.js";
import { grouped, hint, quoted } from "../../text/wording.js";
import {
  childOf,
  fieldsOf,
  isBlank,
  isList,
  isMap,
  merged,
  type Node,
  nodeAt,
  nodeFrom,
  textOf,
  withField,
} from "../../text/yaml/node.js";
import { ownTables, placesOf } from "../options.js";
import { conform, type Misfit } from "../validate/conform.js";

export const COUNT: Shape = { type: "integer", minimum: 0, maximum: LIMITS.fightersOnASide };

/**
 * The scenario with every list of members as plain names. `{goblin: 3}` becomes three of them, a member with changed
 * fields becomes an archetype of its own, and an encounter that is written in place becomes a team.
 */
export function withPlainMembers(
  root: Node,
  ruleset: Ruleset,
  params: ReadonlyMap<string, number>,
  mistakes: Mistake[],
): Node {
  const speller = new Speller(root, ruleset, params, mistakes);
  const entriesAt = (place: Path): [string, Path][] =>
    [...fieldsOf(nodeAt(root, place)).keys()].map((name) => [name, [...place, name]]);
  for (const [name, path] of entriesAt(["teams"])) speller.spellList(name, path);
  for (const [name, path] of placesOf("drafts", ownTables(ruleset)).flatMap(entriesAt))
    speller.spellList(name, [...path, "fixed"]);
  for (const [name, path] of placesOf("gauntlets", ownTables(ruleset)).flatMap(entriesAt))
    speller.spellGauntlet(name, path);
  return speller.root;
}

class Speller {
  private readonly archetypes: ReadonlyMap<string, Node>;

  constructor(
    public root: Node,
    private readonly ruleset: Ruleset,
    private readonly params: ReadonlyMap<string, number>,
    private readonly mistakes: Mistake[],
  ) {
    this.archetypes = fieldsOf(childOf(root, "archetypes"));
  }

  spellList(side: string, path: Path): void {
    const node = nodeAt(this.root, path);
    if (node === undefined || isBlank(node)) return;
    if (isMap(node.value) || (isList(node.value) && node.value.some(({ value }) => isMap(value))))
      this.put(path, this.membersOf(side, node, path));
  }

  spellGauntlet(gauntlet: string, path: Path): void {
    const node = nodeAt(this.root, path) as Node;
    if (!isList(node.value)) return;
    const encounters = node.value.map((encounter, i) => {
      if (textOf(encounter) !== undefined || encounter.value === null) return encounter;
      const name = this.freeName((copy) => `${gauntlet} ${i + 1}${copy && ` (${copy})`}`);
      this.put(["teams", name], this.membersOf(name, encounter, [...path, i]));
      return { place: encounter.place, value: name };
    });
    this.put(path, { place: node.place, value: encounters });
  }

  private membersOf(side: string, list: Node, path: Path): Node {
    const before = this.mistakes.length;
    const ofItem = (item: Node, at: Path): Node[] => {
      const name = textOf(item);
      if (name !== undefined) return this.isKnown(name, item, at) ? [item] : [];
      if (!isMap(item.value)) return this.refuse(item, at, "expected an archetype, or a count such as {goblin: 8}");
      return [...fieldsOf(item)].flatMap(([archetype, node]) =>
        this.copiesOf(side, archetype, node, [...at, archetype]),
      );
    };
    const members = isList(list.value)
      ? list.value.flatMap((item, i) => ofItem(item, [...path, i]))
      : ofItem(list, path);
    if (members.length > LIMITS.fightersOnASide)
      this.refuse(list, path, `${grouped(members.length)} fighters is over the limit of ${LIMITS.fightersOnASide}`);
    if (members.length === 0 && this.mistakes.length === before)
      this.refuse(list, path, "has nobody in it; give someone a count of 1 or more");
    // A list with a mistake keeps one member, so that it is not also reported as empty.
    const standIn = {
      place: list.place,
      value: [...this.archetypes].find(([, node]) => !childOf(node, "abstract"))?.[0] ?? "",
    };
    return { place: list.place, value: this.mistakes.length > before ? [standIn] : members };
  }

  /** `written` is a count, or changed fields with perhaps a `count` and a `name` among them. */
  private copiesOf(side: string, archetype: string, written: Node, path: Path): Node[] {
    if (!this.isKnown(archetype, written, path)) return [];
    const { place } = written;
    const copies = (name: string, count: number): Node[] => new Array<Node>(count).fill({ place, value: name });
    if (!isMap(written.value) || isBlank(written)) return copies(archetype, this.countOf(written, path));

    const { fields, count, name } = this.takeApart(written, path);
    const times = count ? this.countOf(count.node, count.path) : 1;
    if (fields.size === 0 && !name) return copies(archetype, times);
    const own = name ? textOf(name.node) : this.freeName((copy) => `${archetype} (${side}${copy && `, ${copy}`})`);
    if (!own || this.isTaken(own))
      return this.refuse(name?.node ?? written, name?.path ?? path, "needs a name that nothing else has");
    const origin = nodeFrom({ extends: archetype, options: { memberOf: side } }, place);
    this.put(["archetypes", own], merged({ place, value: fields }, origin));
    return copies(own, times);
  }

  /** Where the ruleset has a field named `count` or `name`, ours is only under `options`. */
  private takeApart({ value }: Node, path: Path) {
    const fields = new Map(value as ReadonlyMap<string, Node>);
    const options = fieldsOf(fields.get("options"));
    const take = (key: string): { node: Node; path: Path } | undefined => {
      const isTheirs = Object.hasOwn(shapeOf(this.ruleset.archetype).properties ?? {}, key);
      const from = options.has(key) || isTheirs ? options : fields;
      const node = from.get(key);
      from.delete(key);
      return node && { node, path: from === options ? [...path, "options", key] : [...path, key] };
    };
    const [count, name] = [take("count"), take("name")];
    const place = fields.get("options")?.place;
    if (place && options.size > 0) fields.set("options", { place, value: options });
    else fields.delete("options");
    return { fields, count, name };
  }

  private countOf(node: Node, path: Path): number {
    const misfits: Misfit[] = [];
    const count = conform(node, COUNT, path, { params: this.params, misfits, namesIn: () => new Set() });
    this.mistakes.push(...misfits.map((misfit) => mistakeAt(misfit.place, misfit.path, misfit.message)));
    return typeof count === "number" ? count : 0;
  }

  private isKnown(name: string, node: Node, path: Path): boolean {
    if (this.archetypes.has(name)) return true;
    this.refuse(node, path, `there is no archetype ${quoted(name)}; ${hint(name, this.archetypes.keys())}`);
    return false;
  }

  private isTaken(name: string): boolean {
    return ["archetypes", "teams", "groups"].some((table) => nodeAt(this.root, [table, name]));
  }

  /** The first name that nothing has: with no number, and then with 2 and up. */
  private freeName(numbered: (copy: string) => string): string {
    let name = numbered("");
    for (let copy = 2; this.isTaken(name); copy++) name = numbered(String(copy));
    return name;
  }

  private put(path: Path, node: Node): void {
    const within = (parent: Node | undefined, [key, ...rest]: Path): Node =>
      key === undefined
        ? node
        : withField(parent ?? { ...node, value: null }, String(key), within(childOf(parent, key), rest));
    this.root = within(this.root, path);
  }

  private refuse({ place }: Node, path: Path, message: string): [] {
    this.mistakes.push(mistakeAt(place, path, message));
    return [];
  }
}
