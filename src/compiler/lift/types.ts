import type * as Syntax from "@babel/types";
import type { Parameter, Range, Type } from "../form.js";

/** The type of a value in the source, which says more than the intermediate form's. */
export type SourceType =
  | { readonly is: "int"; readonly keys?: string }
  | { readonly is: "real" | "lanes" | "flag" | "void" | "never" }
  | { readonly is: "record"; readonly name: string }
  | { readonly is: "list"; readonly item: SourceType }
  | { readonly is: "inline"; readonly item: SourceType; readonly count: number | string; readonly field?: string };

export const INT: SourceType = { is: "int" };
export const REAL: SourceType = { is: "real" };
export const FLAG: SourceType = { is: "flag" };
const VOID: SourceType = { is: "void" };

export function typeOf({ is }: SourceType): Type {
  return is === "real" || is === "lanes" ? is : is === "void" || is === "never" ? "void" : "int";
}

export function rangeOfType({ is }: SourceType): Range | undefined {
  return is === "flag" ? [0, 1] : undefined;
}

/** What a parameter of that type may give a routine versions by. */
export function roleOf(type: SourceType): Omit<Parameter, "variable"> {
  return type.is === "int" ? { keys: type.keys } : type.is === "record" || type.is === "list" ? { isRecord: true } : {};
}

/** The name under which the layout knows the size of an item that lies in a record. */
export function sizeNameOf(type: SourceType): string {
  return type.is === "record" ? type.name : typeOf(type);
}

export function refuse({ loc, type }: Syntax.Node, problem = `a ${type} is not in the subset`): never {
  throw new SyntaxError(`${loc?.filename}:${loc?.start.line}: ${problem}`);
}

export function nameOf(node: Syntax.Node): string {
  if (node.type === "TSQualifiedName") return `${nameOf(node.left)}.${node.right.name}`;
  return node.type === "Identifier" ? node.name : refuse(node);
}

/** Reads a type as it is written. `aliases` has what each `type` declaration stands for. */
export function readType(node: Syntax.Node, aliases: ReadonlyMap<string, Syntax.Node>): SourceType {
  switch (node.type) {
    case "TSTypeAnnotation":
    case "TSTypeOperator":
    case "TSParenthesizedType":
      return readType(node.typeAnnotation, aliases);
    case "TSBooleanKeyword":
      return FLAG;
    case "TSNeverKeyword":
      return { is: "never" };
    case "TSVoidKeyword":
      return VOID;
    // `undefined` is the address 0.
    case "TSUnionType":
      return readType(node.types[0], aliases);
    case "TSArrayType":
      return { is: "list", item: readType(node.elementType, aliases) };
    case "TSTypeReference": {
      const name = nameOf(node.typeName);
      const [first, second] = node.typeParameters?.params ?? [];
      if (name === "Int" || name === "Real") return name === "Int" ? INT : REAL;
      if (name === "Lanes") return { is: "lanes" };
      if (name === "Key") return { is: "int", keys: String(countIn(first)) };
      if (name === "Inline") return { is: "inline", item: readType(first, aliases), count: countIn(second) };
      const alias = aliases.get(name);
      return alias ? readType(alias, aliases) : { is: "record", name };
    }
    default:
      return refuse(node);
  }
}

/** `9`, or `typeof rules.statuses`. */
function countIn(node: Syntax.Node): number | string {
  if (node.type === "TSTypeQuery") return nameOf(node.exprName);
  return node.type === "TSLiteralType" && node.literal.type === "NumericLiteral" ? node.literal.value : refuse(node);
}
