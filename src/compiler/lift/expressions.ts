import type * as Syntax from "@babel/types";
import * as build from "../build.js";
import { as, call, either, int, known, load, operation, real, stepped } from "../build.js";
import type { Node, Operator, Variable } from "../form.js";
import { itemOf, lengthOf } from "../layout.js";
import type { Declarations, Signature } from "./declarations.js";
import { FLAG, INT, nameOf, REAL, rangeOfType, refuse, type SourceType, sizeNameOf, typeOf } from "./types.js";

export interface Value {
  readonly node: Node;
  readonly type: SourceType;
}

const RENAMED: Readonly<Record<string, Operator>> = { "===": "==", "!==": "!=" };
const OF_MATH: Readonly<Record<string, Operator>> = { min: "min", max: "max", imul: "*" };
const OF_REALS: readonly string[] = ["abs", "floor", "ceil", "sqrt"];
const INTRINSICS: Readonly<Record<string, Operator>> = {
  toInt: "toInt",
  intOfWhole: "intOfWhole",
  lowBits: "lowBits",
  highBits: "highBits",
  quotient: "/",
  rotateLeft: "rotate",
  copyBytes: "copy",
};

const numeric = (node: Node): Value => ({ node, type: { is: node.type } });
const literal = (value: number): Value => numeric((value | 0) === value ? int(value) : real(value));

/** Lifts the expressions of one function. */
export class Expressions {
  /** The variables that are known at the place being lifted. */
  names = new Map<string, Value & { node: Variable }>();

  constructor(private readonly declared: Declarations) {}

  /** As 0 or 1. A record holds if it is there. */
  test(syntax: Syntax.Node): Node {
    const { node, type } = this.lift(syntax);
    return type.is === "flag" ? node : operation("!=", node, int(0));
  }

  as(type: SourceType, syntax: Syntax.Node): Node {
    const { node } = this.lift(syntax);
    return node.type === "real" && typeOf(type) === "int"
      ? refuse(syntax, "this is a Real; use toInt()")
      : as(typeOf(type), node);
  }

  lift(syntax: Syntax.Node): Value {
    switch (syntax.type) {
      case "NumericLiteral":
        return literal(syntax.value);
      case "BooleanLiteral":
        return { node: int(syntax.value), type: FLAG };
      case "Identifier":
        return this.named(syntax);
      case "TSAsExpression": {
        const { node } = this.lift(syntax.expression);
        const type = this.declared.type(syntax.typeAnnotation, syntax);
        return { node: as(typeOf(type), node), type };
      }
      case "UnaryExpression":
        if (syntax.operator === "!") return { node: build.not(this.test(syntax.argument)), type: FLAG };
        return syntax.operator === "-" ? this.binary("-", literal(0), this.lift(syntax.argument)) : refuse(syntax);
      case "BinaryExpression":
        return this.binary(syntax.operator, this.lift(syntax.left), this.lift(syntax.right));
      case "LogicalExpression":
        return this.logical(syntax);
      case "ConditionalExpression": {
        const [then, otherwise] = [this.lift(syntax.consequent), this.lift(syntax.alternate)];
        const node = either(this.test(syntax.test), then.node, otherwise.node);
        return { node, type: node.type === "real" ? REAL : then.type.is === "int" ? otherwise.type : then.type };
      }
      case "MemberExpression":
        return this.member(syntax);
      case "CallExpression":
      case "OptionalCallExpression":
        return this.call(syntax);
      default:
        return refuse(syntax);
    }
  }

  binary(written: string, left: Value, right: Value): Value {
    if (written === "**" && left.node.kind === "number" && right.node.kind === "number")
      return literal(left.node.value ** right.node.value);
    const operator = RENAMED[written] ?? (written as Operator);
    const node = operation(operator, operator === "/" ? as("real", left.node) : left.node, right.node);
    return /^(?:[<>]=?|[=!]=)$/.test(operator) ? { node, type: FLAG } : numeric(node);
  }

  private logical({ operator, left, right }: Syntax.LogicalExpression): Value {
    if (operator === "&&") return { node: build.both(this.test(left), this.test(right)), type: FLAG };
    if (operator === "||") return { node: either(this.test(left), int(1), this.test(right)), type: FLAG };
    const { node, type } = this.lift(left);
    return {
      node: build.holding(node, (held) => either(operation("!=", held, int(0)), held, this.lift(right).node)),
      type,
    };
  }

  private named(syntax: Syntax.Identifier): Value {
    const { name } = syntax;
    const { constants, globals } = this.declared;
    const local = this.names.get(name);
    if (local) return local;
    if (name === "undefined") return literal(0);
    if (constants.has(name)) return this.lift(constants.get(name) as Syntax.Node);
    return {
      node: known(name),
      type: this.declared.type(globals.get(name) ?? refuse(syntax, `unknown name ${name}`), syntax),
    };
  }

  /** A member of a constant such as `LIMITS`. */
  private constant({ object, property }: Syntax.MemberExpression): Value | undefined {
    const written = object.type === "Identifier" ? this.declared.constants.get(object.name) : undefined;
    const table = written?.type === "TSAsExpression" ? written.expression : written;
    if (table?.type !== "ObjectExpression") return undefined;
    const entry = table.properties.find((each) => "key" in each && nameOf(each.key) === nameOf(property));
    return this.lift((entry as Syntax.ObjectProperty).value);
  }

  private member(syntax: Syntax.MemberExpression): Value {
    const constant = this.constant(syntax);
    if (constant) return constant;
    const { node: owner, type: of } = this.lift(syntax.object);
    if (of.is === "record") return this.field(owner, of.name, syntax.property);
    if (of.is !== "list" && of.is !== "inline") return refuse(syntax, "this has no members");
    if (!syntax.computed) return of.is === "list" ? numeric(lengthOf(owner)) : refuse(syntax, "this has no length");
    const [place, type] = [this.as(INT, syntax.property), typeOf(of.item)];
    if (of.is === "list") return { node: itemOf(type, owner, place), type: of.item };
    const address = stepped(owner, place, known(sizeNameOf(of.item)));
    return { node: of.item.is === "record" ? address : load(type, `${of.field}[]`, address), type: of.item };
  }

  private field(owner: Node, record: string, key: Syntax.Node): Value {
    const member = this.declared.member(record, key);
    const type = this.declared.type(member.node.typeAnnotation, key);
    if (owner.kind === "known" && !this.declared.isRecord(record))
      return { node: known(`${owner.name}.${nameOf(key)}`), type };
    const field = `${member.owner}.${nameOf(key)}`;
    if (type.is === "inline") return { node: operation("+", owner, known(field)), type: { ...type, field } };
    return { node: { ...load(typeOf(type), field, owner), range: rangeOfType(type) }, type };
  }

  private call(syntax: Syntax.CallExpression | Syntax.OptionalCallExpression): Value {
    const { callee, arguments: given } = syntax;
    const to = (routine: string, { parameters, result }: Signature): Value => {
      const parts = parameters.map((type, i) => this.as(type, given[i]));
      return { node: call(typeOf(result), routine, parts), type: result };
    };
    if (callee.type !== "MemberExpression" && callee.type !== "OptionalMemberExpression") {
      const declared = this.declared.functions.get(nameOf(callee));
      return declared ? to(nameOf(callee), this.declared.signature(declared)) : this.intrinsic(nameOf(callee), syntax);
    }
    const [owner, name] = [nameOf(callee.object), nameOf(callee.property)];
    if (owner === "Math") {
      const parts = given
        .map((each) => this.lift(each).node)
        .map((node) => (OF_REALS.includes(name) ? as("real", node) : node));
      return numeric(
        operation(OF_MATH[name] ?? (OF_REALS.includes(name) ? (name as Operator) : refuse(callee)), ...parts),
      );
    }
    const { node } = this.declared.member(sizeNameOf(this.lift(callee.object).type), callee.property);
    const made = to(`${owner}.${name}`, this.declared.signature(node as Syntax.TSMethodSignature));
    if (made.type.is === "never") return numeric(build.block([made.node, operation("stop")]));
    return callee.optional ? numeric(build.when(known(owner), made.node)) : made;
  }

  private intrinsic(name: string, syntax: Syntax.CallExpression | Syntax.OptionalCallExpression): Value {
    if (name === "sumOfLanes") return numeric(operation(name, this.lift(syntax.arguments[0]).node));
    const parts = syntax.arguments.map((each) =>
      /^(toInt|intOfWhole|\w+Bits)$/.test(name) ? this.as(REAL, each) : this.as(INT, each),
    );
    const named = (): SourceType => this.declared.type(syntax.typeParameters?.params[0], syntax);
    if (name === "sizeOf") return numeric(known(sizeNameOf(named())));
    if (name === "at") return { node: parts[0], type: named() };
    if (name === "wordAt") return numeric(load("int", "Inline.int", parts[0]));
    if (name === "addressOf") return numeric(parts[0]);
    if (name === "dispatch") return numeric(build.dispatch("real", [...parts.slice(1), parts[0]]));
    return numeric(operation(INTRINSICS[name] ?? refuse(syntax, `unknown function ${name}`), ...parts));
  }
}
