import { LIMITS, RULES_LIMITS } from "../../limits.js";
import { ParseError, quoted } from "../../text/wording.js";
import { nodeFrom } from "../../text/yaml/node.js";
import { FUNCTION_NAMES } from "../check/expressions/functions.js";
import type { Resource as Checked } from "../tree/game.js";
import { GROUPS } from "../tree/terms.js";
import { wordIn } from "../tree/words.js";
import { type Chart, readChart } from "./charts.js";
import { CARD_TYPES, type Field, readField, readValue, TYPE_NAMES } from "./fields.js";
import { AIM, BASIC_MOVE, CREATION, PILE, REACTION, RESOURCE, SECTIONS, STATUS, TRIGGERS, TURNS } from "./grammar.js";
import { type DeclaredMap, readMap } from "./map.js";
import { parseExpression } from "./parse.js";
import { countIn, Part } from "./part.js";

type Keys<Known> = Partial<Record<keyof Known, Part>>;
/** Something that is declared by name. */
type Named<Known> = { readonly name: string; readonly part: Part; readonly has: Keys<Known> };

export type Resource = Named<typeof RESOURCE> & Pick<Checked, "type">;
export type Status = Named<typeof STATUS> & { readonly mostStacks: number };
/** Each stat that is a `deck` is a pile too. */
export type Pile = Named<typeof PILE> & { readonly deck?: Field };
export type AimRule = Named<typeof AIM>;
export type Reaction = Named<typeof REACTION>;
export type BasicMove = Named<typeof BASIC_MOVE> & { readonly data: Readonly<Record<string, unknown>> };
export type Derived = Named<object>;
export type NamedFormula = Named<object> & { readonly parameters: readonly string[] };

/** The keys that a scenario has already, and that a rules file therefore cannot declare. */
export interface TakenKeys {
  readonly tables: readonly string[];
  readonly stats: readonly string[];
}

/** The words that expressions and steps have already. */
export const OURS = [
  ...GROUPS,
  ..."self target source it move moves rules round encounter maxLife lifePercent out side place summoned".split(" "),
  ..."summons gauge cooldowns uses stacks amount reaction none all otherwise and or not true false".split(" "),
].map((word) => word.toLowerCase());

export const PASS = "pass";

const ROLES = ["self", "target", "move"];

const AIMS = {
  enemy: { among: "enemies" },
  enemies: { among: "enemies", each: true },
  ally: { among: "team" },
  team: { among: "team", each: true },
  self: { among: "self" },
  fallen: { among: "fallen" },
};

/** All that a rules file names. Its expressions and steps are read later, as they are checked. */
export class Declarations {
  readonly has: Keys<typeof SECTIONS>;
  readonly turns: Keys<typeof TURNS>;
  readonly triggers: Keys<typeof TRIGGERS>;
  readonly creation: Keys<typeof CREATION>;
  readonly statuses: readonly Status[];
  readonly tables = new Map<string, readonly Field[]>();
  readonly stats: readonly Field[];
  readonly derived: readonly Derived[];
  /** With all of the `state` that is no list. */
  readonly resources: readonly Resource[];
  readonly lists: readonly string[];
  readonly piles: readonly Pile[];
  readonly pattern: Field | undefined;
  readonly map: DeclaredMap | undefined;
  readonly settings: readonly Field[];
  readonly aims: readonly AimRule[];
  readonly moveFields: readonly Field[];
  readonly basicMoves: readonly BasicMove[];
  /** With `none`, unless the game has no such choice. */
  readonly reactions: readonly Reaction[];
  readonly charts = new Map<string, Chart>();
  readonly formulas: readonly NamedFormula[];
  readonly procedures: readonly NamedFormula[];
  /** In lower case, the names whose declarations have mistakes. Their uses are not reported too. */
  readonly faulty = new Set<string>();
  /** What each name of a fighter's, a chart or a formula is, by its lower case. */
  private readonly kinds = new Map<string, string>();
  private fieldCount = 0;

  constructor(
    readonly root: Part,
    taken: TakenKeys,
  ) {
    const has = root.keys(SECTIONS);
    this.has = has;
    this.creation = has.creation?.keys(CREATION) ?? {};
    this.turns = has.turns?.keys(TURNS) ?? {};
    this.triggers = has.triggers?.keys(TRIGGERS) ?? {};
    this.statuses = this.section(has.statuses, "a status", (part) => part.keys(STATUS)).map((status) => ({
      ...status,
      mostStacks: countIn(status.has.stacks, LIMITS.life) ?? 1,
    }));
    const { creation } = this;
    const [handedTables, ownTables] = [creation.tables, has.tables].map((tables) => new Map(tables?.entries()));
    for (const [name, part] of new Map([...handedTables, ...ownTables])) {
      if (name === "moves") part.reject("the fields of a move go under moves:, at the top");
      else if ([...taken.tables, ...TYPE_NAMES].includes(name) || !isName(name))
        part.reject(`a table cannot be called ${quoted(name)}; give it another name`);
      else this.tables.set(name, this.fields([handedTables.get(name), ownTables.get(name)], ["name"]));
    }

    const hasReactions = (has.reactions?.entries().length ?? 0) > 0;
    const ours = [...taken.stats, ...(hasReactions ? ["defense"] : [])];
    const stats = this.fields([creation.stats, has.stats], ours, "a stat");
    this.derived = this.section(has.derived, "a stat", () => ({}));
    this.stats = this.withLife(stats);
    const resources = this.section(has.resources, "a resource", (part) =>
      part.isMap || part.isBlank ? part.keys(RESOURCE) : { start: part },
    );
    const state = this.section(has.state, "part of the state", () => ({}));
    const isList = ({ part }: Named<object>): boolean => part.text?.toLowerCase() === "list";
    this.lists = state.filter(isList).map(({ name }) => name);
    this.resources = [
      ...resources.map((each): Resource => ({ ...each, type: "resource" })),
      ...state.filter((each) => !isList(each)).map(stateOf),
    ];
    const decks = this.stats.filter(({ type }) => type === "deck");
    this.piles = [
      ...this.section(has.piles, "a pile", (part) => part.keys(PILE)),
      ...decks.map((deck) => ({ name: deck.name, part: deck.part, has: {}, deck })),
    ];
    this.pattern = this.stats.find(({ type }) => type === "pattern");
    this.map = has.map && readMap(has.map);
    this.settings = this.fields([creation.rules, has.rules], []);
    for (const { type, part, isHanded } of this.settings)
      if ((type === "entry" && !isHanded) || type === "archetype")
        part.reject("a setting cannot name an entry or an archetype");
    let cells = 0;
    for (const { name, part } of this.section(has.charts, "a chart", () => ({}))) {
      const chart = part.attempt(() => readChart(part, cells));
      cells += chart?.cells.length ?? 0;
      if (chart) this.charts.set(name, chart);
      else this.faulty.add(name.toLowerCase());
    }
    this.formulas = (has.formulas?.entries() ?? []).flatMap(([head, part]) => this.formula(head, part) ?? []);
    this.procedures = proceduresIn(has.procedures);

    const aims = new Map(this.own({ ...AIMS, ...(has.bench && { bench: { among: "bench" } }) }).entries());
    for (const { name, part } of this.words(has.aims, () => ({})))
      aims.set(wordIn([...aims.keys()], name) ?? name, part);
    this.aims = [...aims].map(([name, part]) => ({ name, part, has: part.keys(AIM) }));
    this.moveFields = this.readMoveFields();
    const fallback = has.moves || has.creation || has.basicMoves?.isMap ? undefined : this.own({ attack: {} });
    this.basicMoves = this.withPass(
      this.words(fallback ?? has.basicMoves, () => ({})).map((move) => this.basicMove(move)),
    );
    this.checkCardFields();
    this.reactions = this.readReactions();
  }

  /** In a game with piles, the last basic move is to pass. */
  private withPass(moves: BasicMove[]): BasicMove[] {
    if (this.piles.length === 0) return moves;
    moves.find(({ name }) => wordIn([PASS], name))?.part.reject("in a game with piles, pass is fairfight's own move");
    const { data, ...pass } = this.basicMove({ name: PASS, part: this.own({}), has: {} });
    return [...moves, { ...pass, data: { ...data, [this.moveField("aim")?.name ?? "aim"]: "self" } }];
  }

  private checkCardFields(): void {
    for (const field of this.everyField) {
      const { type, part } = field;
      if (!CARD_TYPES.some((each) => each === type)) continue;
      const isOfMove = type === "move" && this.moveFields.includes(field);
      if (!this.has.moves || this.has.creation)
        part.reject("this needs a table of moves; declare their fields under moves:");
      else if (!this.stats.includes(field) && !isOfMove)
        part.reject(`only a stat${type === "move" ? " or a field of a move" : ""} can be a ${type}`);
      else if (type === "pattern" && field !== this.pattern) part.reject("an archetype has only one pattern");
    }
  }

  /** Not reacting comes last, unless the file gives it a place, or says `none: false`. */
  private readReactions(): Reaction[] {
    const { reactions } = this.has;
    const all = this.words(reactions, (part): Reaction["has"] => (part.isFlag ? {} : part.keys(REACTION)));
    const none = all.find(({ name }) => name.toLowerCase() === "none");
    const others = all.filter((each) => each !== none);
    if (others.length > RULES_LIMITS.reactions)
      reactions?.reject(`over the limit of ${RULES_LIMITS.reactions} reactions`);
    for (const { part } of others) if (part.isFlag) part.keys(REACTION);
    for (const part of [none?.has.when, none?.has.do])
      part?.reject("none is the choice not to react, which has only a worth; give this another name");
    if (others.length === 0 || (none?.part.isFlag && !none.part.flag())) return others;
    if (none === undefined) return [...others, { name: "none", part: this.own({}), has: {} }];
    return all.map((each) => (each === none ? { ...none, name: "none" } : each));
  }

  /** Something that every rules file has without writing it. */
  private own(data: object): Part {
    return new Part(nodeFrom(data, this.root.node.place), [], this.root.mistakes);
  }

  private list<Has>(section: Part | undefined, read: (part: Part) => Has) {
    return (section?.entries() ?? []).map(([name, part]) => ({
      name,
      part,
      has: read(part),
    }));
  }

  /** Things that expressions name in any letter case. */
  private words<Has>(section: Part | undefined, read: (part: Part) => Has) {
    const all = this.list(section, read);
    for (const [i, { name, part }] of all.entries()) {
      if (all.slice(0, i).some((other) => wordIn([other.name], name)))
        part.reject(`${quoted(name)} is declared already, in another letter case`);
    }
    return all;
  }

  private section<Has>(section: Part | undefined, kind: string, read: (part: Part) => Has) {
    return this.list(section, read).filter(({ name, part }) => this.claim(name, kind, part));
  }

  /** A resource, or a part of the state, may have the name of the stat that it starts from. */
  private claim(name: string, kind: string, part: Part): boolean {
    const lower = name.toLowerCase();
    const other = this.kinds.get(lower);
    const isLife = lower === "life" && (kind !== "a stat" || name !== "life");
    if (!isName(name)) part.reject(badName(name));
    else if (OURS.includes(lower) || isLife || /^(?:cooldown|uses)\d$/.test(lower))
      part.reject(`the name ${quoted(name)} is fairfight's own; give yours another`);
    else if (other && !(other === "a stat" && /resource|state/.test(kind)))
      part.reject(`${quoted(name)} is ${other} already; give this another name`);
    else return this.kinds.set(lower, kind).has(lower);
    if (other === undefined) this.faulty.add(lower);
    return false;
  }

  /** Those that character creation hands over, and then those that the scenario gives. */
  private fields([handed, own]: (Part | undefined)[], taken: readonly string[], kind?: string): Field[] {
    const referents = { statuses: this.statuses.map(({ name }) => name), tables: [...this.tables.keys()] };
    const seen = new Set<string>();
    const first = handed?.entries() ?? [];
    return [...first, ...(own?.entries() ?? [])].flatMap(([name, part], i) => {
      const lower = name.toLowerCase();
      const field = part.attempt(() => {
        if (taken.includes(name))
          throw new ParseError(`the field ${quoted(name)} is fairfight's own; give yours another name`);
        if (!isName(name)) throw new ParseError(badName(name));
        if (first.slice(0, i).some(([other]) => other === name))
          throw new ParseError(`${quoted(name)} comes from creation already; give this another name`);
        if (seen.has(lower)) throw new ParseError(`${quoted(name)} is declared already, in another letter case`);
        seen.add(lower);
        return !kind || this.claim(name, kind, part)
          ? readField(name, `field${this.fieldCount++}`, part, referents)
          : undefined;
      });
      if (field === undefined) this.faulty.add(lower);
      return field ? { ...field, isHanded: i < first.length } : [];
    });
  }

  /** Every archetype has life, as a stat unless it is derived. */
  private withLife(stats: Field[]): Field[] {
    if (this.derived.some(({ name }) => name === "life")) return stats;
    const all = stats.some(({ name }) => name === "life") ? stats : [...this.ownFields({ life: "whole" }), ...stats];
    return all.map((field) => {
      if (field.name !== "life") return field;
      if (field.type !== "whole") field.part.reject("life is a whole number");
      return { ...field, least: Math.max(1, field.least ?? 1) };
    });
  }

  private formula(head: string, part: Part): NamedFormula | undefined {
    const { name, parameters } = withParameters(head, part);
    if (parameters.length > 0 && wordIn(FUNCTION_NAMES, name))
      part.reject(`${name}() is fairfight's own; give yours another name`);
    return this.claim(name, "a formula", part) ? { name, part, has: {}, parameters } : undefined;
  }

  private readMoveFields(): Field[] {
    const aims = this.aims.map(({ name }) => name);
    const fields = this.fields([this.creation.moves, this.has.moves], ["name", "innate", ...Object.keys(BASIC_MOVE)]);
    for (const { name: typed, type, words, part } of fields) {
      const name = typed.toLowerCase();
      if (name === "cooldown" && this.turns.clock) {
        if (type !== "time") part.reject("on a clock a cooldown is a time; write cooldown: 0s");
      } else if ((name === "cooldown" || name === "uses") && type !== "whole") part.reject(`${name} is a whole number`);
      if (name !== "aim") continue;
      const stray = type === "word" ? words.find((word) => !wordIn(aims, word)) : part.text;
      if (stray !== undefined)
        part.reject(`list the aims that a move may have, the default first; choose from ${aims.join(", ")}`);
    }
    return fields.some(({ name }) => name.toLowerCase() === "aim")
      ? fields
      : [...this.ownFields({ aim: aims }), ...fields];
  }

  /** Those that every game has. Character creation gives them, if there is one. */
  private ownFields(fields: object): Field[] {
    return this.fields(this.has.creation ? [this.own(fields)] : [undefined, this.own(fields)], []);
  }

  private basicMove(move: Named<object>): BasicMove {
    const known = { ...BASIC_MOVE, ...Object.fromEntries(this.moveFields.map(({ name }) => [name, ""])) };
    const given = new Map(Object.entries(move.part.keys(known)));
    const data = this.moveFields.map((field) => {
      const part = given.get(field.name);
      return [field.name, part ? part.attempt(() => readValue(part, field)) : field.default];
    });
    return { ...move, has: { when: given.get("when"), do: given.get("do") }, data: Object.fromEntries(data) };
  }

  moveField(name: string): Field | undefined {
    return this.moveFields.find((field) => field.name.toLowerCase() === name);
  }

  get everyField(): Field[] {
    return [...this.stats, ...this.moveFields, ...this.settings, ...[...this.tables.values()].flat()];
  }
}

/** Reads a head such as `bonus(level, rank)`. */
function withParameters(head: string, part: Part): NamedFormula {
  const [, name = head, list] = /^([^(]*?)\s*\((.*)\)$/.exec(head) ?? [];
  const parameters = list?.split(",").map((parameter) => parameter.trim()) ?? [];
  const bad = parameters.find((parameter) => !isName(parameter));
  if (bad !== undefined) part.reject(badName(bad));
  return { name, part, has: {}, parameters };
}

function proceduresIn(section: Part | undefined): NamedFormula[] {
  const procedures = (section?.entries() ?? []).map(([head, part]) => withParameters(head, part));
  const names = new Set<string>();
  for (const { name, parameters, part } of procedures) {
    if (names.has(name)) part.reject(`${quoted(name)} is a procedure already; give this another name`);
    else if (parameters.length > 0 && !isName(name)) part.reject(badName(name));
    names.add(name);
    const seen = new Set<string>();
    for (const parameter of parameters) {
      const lower = parameter.toLowerCase();
      if (seen.has(lower)) part.reject(`it has two parameters called ${quoted(parameter)}`);
      // Its steps would still be done by and to the fighters of its caller.
      if (ROLES.includes(lower)) part.reject(`the name ${quoted(parameter)} is fairfight's own; give yours another`);
      seen.add(lower);
    }
  }
  return procedures;
}

/** For a part of the state that is written as nothing that it could be. */
export const KINDS_OF_STATE = "write what it starts as, such as 0 or false, or else fighter or list";

function stateOf({ name, part }: Named<object>): Resource {
  const text = part.text?.toLowerCase();
  if (text === undefined) part.reject(KINDS_OF_STATE);
  if (text === undefined || text === "fighter") return { name, part, type: "fighter", has: {} };
  return part.isFlag
    ? { name, part, type: "flag", has: { start: part.piece(String(part.flag())) } }
    : { name, part, type: "whole", has: { start: part } };
}

/** Whether an expression would read the text as this one name. */
export function isName(text: string): boolean {
  if (!/^\p{L}[\p{L}\p{M}\p{N}_]*$/u.test(text)) return false;
  try {
    return parseExpression(text, { noun: "formula", operand: "" }).kind === "name";
  } catch {
    return false;
  }
}

export function badName(name: string): string {
  return `a formula could not name ${quoted(name)}; use letters and digits, as in armorClass, and not dice such as d6`;
}
