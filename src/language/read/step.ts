import { ParseError } from "../../text/wording.js";
import { childOf } from "../../text/yaml/node.js";
import { LONE_VERBS, STEP_KEYS, VERBS, type VerbName } from "./grammar.js";
import { Part } from "./part.js";

/** A step as it is written. */
export interface WrittenStep {
  readonly verb: VerbName;
  /** What follows the verb. It is blank in a step of one word. */
  readonly part: Part;
  readonly has: Partial<Record<keyof typeof STEP_KEYS, Part>>;
}

const VERB_NAMES = Object.keys(VERBS) as VerbName[];
const KEYS = { ...VERBS, ...STEP_KEYS };

/** Throws a `ParseError` or `Reported`. */
export function readStep(item: Part): WrittenStep {
  const blank = new Part({ ...item.node, value: new Map(), text: "" }, item.path, item.mistakes);
  if (item.text !== undefined) {
    const verb = item.oneOf(VERB_NAMES, "step");
    if (!LONE_VERBS.includes(verb)) throw new ParseError(`${verb} needs a value, as in "${verb}: ..."`);
    return { verb, part: blank, has: {} };
  }
  const before = item.mistakes.length;
  const has = item.keys(KEYS);
  // JSON has no other way to give a key no value.
  for (const verb of LONE_VERBS) if (childOf(item.node, verb)?.value === null) has[verb] = blank;
  const [verb, second] = VERB_NAMES.filter((name) => has[name]);
  if (verb === undefined) {
    const advice = has.if
      ? "then"
      : has.repeat || has.while || has.to || has.after
        ? "do"
        : `one of ${VERB_NAMES.join(", ")}`;
    throw item.mistakes.length > before
      ? item.reported()
      : new ParseError(`this step does nothing; it needs ${advice}`);
  }
  if (second) throw new ParseError(`one step has both ${verb} and ${second}; start each with a "-" of its own`);
  const takes = ["if", "else", ...VERBS[verb].takes];
  for (const [key, part] of Object.entries(has))
    if (key !== verb && !takes.includes(key))
      part.reject(`a ${verb} step has no ${key}; it may have ${takes.join(", ")}`);
  if (!has.if && (has.else || verb === "then")) throw new ParseError(`${has.else ? "else" : "then"} needs an if`);
  if (has.where && !has.to) throw new ParseError("where needs a group under to, such as to: enemies");
  if (verb === "let" && has.if)
    throw new ParseError("a let has no if; write if(test, a, b) in its formula, or use set");
  return { verb, part: has[verb] as Part, has };
}
