import type * as Syntax from "@babel/types";
import type { FieldShape, RecordShape } from "../layout.js";
import { nameOf, readType, refuse, type SourceType, sizeNameOf, typeOf } from "./types.js";

export interface Signature {
  readonly parameters: readonly SourceType[];
  readonly result: SourceType;
}

/** All that the files declare. They share one set of names, so their imports are not read. */
export class Declarations {
  readonly functions = new Map<string, Syntax.FunctionDeclaration>();
  /** Those whose comment says `@apart`. */
  readonly apart = new Set<Syntax.Node>();
  readonly constants = new Map<string, Syntax.Node>();
  /** The type of each `declare const`: a record at a known address, or an interface with methods. */
  readonly globals = new Map<string, Syntax.Node>();
  private readonly interfaces = new Map<string, Syntax.TSInterfaceDeclaration>();
  private readonly aliases = new Map<string, Syntax.Node>();

  constructor(files: readonly Syntax.File[]) {
    for (const statement of files.flatMap(({ program }) => program.body)) {
      const declaration =
        statement.type === "ExportNamedDeclaration" ? (statement.declaration ?? statement) : statement;
      if (statement.leadingComments?.at(-1)?.value.includes("@apart")) this.apart.add(declaration);
      this.add(declaration);
    }
  }

  private add(node: Syntax.Node): void {
    const claim = <Value>(names: Map<string, Value>, id: Syntax.Node, value: Value): void => {
      if (names.has(nameOf(id))) refuse(id, `${nameOf(id)} is declared in another file too`);
      names.set(nameOf(id), value);
    };
    if (node.type === "FunctionDeclaration") claim(this.functions, node.id as Syntax.Node, node);
    else if (node.type === "TSInterfaceDeclaration") claim(this.interfaces, node.id, node);
    else if (node.type === "TSTypeAliasDeclaration") claim(this.aliases, node.id, node.typeAnnotation);
    else if (node.type === "VariableDeclaration") {
      for (const { id, init } of node.declarations)
        claim(
          init ? this.constants : this.globals,
          id,
          init ?? ((id as Syntax.Identifier).typeAnnotation as Syntax.Node),
        );
    } else if (node.type !== "ImportDeclaration") refuse(node);
  }

  type(written: Syntax.Node | null | undefined, owner: Syntax.Node): SourceType {
    return readType(written ?? refuse(owner, "this needs a type"), this.aliases);
  }

  signature(node: Syntax.FunctionDeclaration | Syntax.TSMethodSignature): Signature {
    const [parameters, result] =
      node.type === "FunctionDeclaration" ? [node.params, node.returnType] : [node.parameters, node.typeAnnotation];
    return {
      parameters: parameters.map((each) => this.type((each as Syntax.Identifier).typeAnnotation, each)),
      result: this.type(result, node),
    };
  }

  /** A member of an interface or of its base, with the name of the one that declares it. */
  member(record: string, key: Syntax.Node): { owner: string; node: Syntax.TSTypeElement } {
    const declared = this.interfaces.get(record) ?? refuse(key, `there is no interface ${record}`);
    const node = declared.body.body.find((each) => "key" in each && nameOf(each.key) === nameOf(key));
    if (node) return { owner: record, node };
    return this.member(baseOf(declared) ?? refuse(key, `${record} has no ${nameOf(key)}`), key);
  }

  /** An interface with methods is no record: it stands for the rules, or for the host. */
  isRecord(name: string): boolean {
    return !this.interfaces.get(name)?.body.body.some(({ type }) => type === "TSMethodSignature");
  }

  /** Each method of a global, by a name such as `rules.turn`. */
  get methods(): [string, Signature][] {
    return [...this.globals].flatMap(([global, written]) => {
      const members = this.interfaces.get(sizeNameOf(this.type(written, written)))?.body.body ?? [];
      return members.flatMap((member): [string, Signature][] =>
        member.type === "TSMethodSignature" ? [[`${global}.${nameOf(member.key)}`, this.signature(member)]] : [],
      );
    });
  }

  get records(): RecordShape[] {
    return [...this.interfaces].flatMap(([name, declared]) =>
      this.isRecord(name)
        ? { name, base: baseOf(declared), fields: declared.body.body.map((each) => this.field(each)) }
        : [],
    );
  }

  private field(member: Syntax.TSTypeElement): FieldShape {
    if (member.type !== "TSPropertySignature") return refuse(member);
    const [name, type] = [nameOf(member.key), this.type(member.typeAnnotation, member)];
    if (type.is === "inline") return { name, holds: sizeNameOf(type.item), inline: type.count };
    return { name, holds: typeOf(type), isFixed: member.readonly === true };
  }
}

function baseOf(declared: Syntax.TSInterfaceDeclaration): string | undefined {
  const [base] = declared.extends ?? [];
  return base && nameOf(base.expression);
}
