import type * as Syntax from "@babel/types";
import {
  as,
  block,
  count,
  declare,
  freshId,
  holding,
  int,
  leave,
  loop,
  NOTHING,
  not,
  set,
  store,
  variable,
  when,
} from "../build.js";
import type { Node, Routine, Variable } from "../form.js";
import { forEach } from "../layout.js";
import type { Declarations } from "./declarations.js";
import { Expressions, type Value } from "./expressions.js";
import { INT, nameOf, rangeOfType, refuse, roleOf, type SourceType, typeOf } from "./types.js";

type Loop = Syntax.ForStatement | Syntax.ForOfStatement | Syntax.WhileStatement;

/** Lifts one function. Its parameters are never assigned to. */
export class Statements {
  private readonly expressions: Expressions;
  private readonly result: SourceType;
  private readonly labels = { return: freshId(), break: 0, continue: 0 };

  constructor(
    private readonly declared: Declarations,
    private readonly source: Syntax.FunctionDeclaration,
  ) {
    this.expressions = new Expressions(declared);
    this.result = declared.signature(source).result;
  }

  routine(): Routine {
    const { source } = this;
    const parameters = this.declared.signature(source).parameters.map((type, i) => ({
      variable: this.name(source.params[i], type, true),
      ...roleOf(type),
    }));
    const type = typeOf(this.result);
    const parts = source.body.body.flatMap((each) => this.lift(each));
    const isApart = this.declared.apart.has(source) || undefined;
    return {
      name: nameOf(source.id as Syntax.Node),
      isApart,
      parameters,
      type,
      body: block(parts, type, this.labels.return),
    };
  }

  private name(id: Syntax.Node, type: SourceType, isFixed: boolean): Variable {
    const node = variable(typeOf(type), isFixed, rangeOfType(type));
    this.expressions.names.set(nameOf(id), { node, type });
    return node;
  }

  private scoped(lift: () => Node[]): Node {
    const { names } = this.expressions;
    this.expressions.names = new Map(names);
    const parts = lift();
    this.expressions.names = names;
    return parts.length === 1 && parts[0].kind !== "let" ? parts[0] : block(parts);
  }

  private inner(syntax: Syntax.Node | null | undefined): Node {
    return syntax ? this.scoped(() => this.lift(syntax)) : NOTHING;
  }

  private lift(syntax: Syntax.Node): Node[] {
    const { expressions, labels } = this;
    switch (syntax.type) {
      case "BlockStatement":
        return syntax.body.flatMap((each) => this.lift(each));
      case "VariableDeclaration":
        return syntax.declarations.flatMap((each) => this.declaration(each, syntax.kind === "const"));
      case "ExpressionStatement":
        return [this.effect(syntax.expression)];
      case "IfStatement":
        return [when(expressions.test(syntax.test), this.inner(syntax.consequent), this.inner(syntax.alternate))];
      case "ReturnStatement":
        return [
          syntax.argument ? leave(labels.return, expressions.as(this.result, syntax.argument)) : leave(labels.return),
        ];
      case "BreakStatement":
        return [leave(labels.break)];
      case "ContinueStatement":
        return [leave(labels.continue)];
      case "ForStatement":
      case "ForOfStatement":
      case "WhileStatement": {
        const outer = { ...labels };
        Object.assign(labels, { break: freshId(), continue: freshId() });
        const whole = block([this.scoped(() => this.loop(syntax))], "void", labels.break);
        Object.assign(labels, outer);
        return [whole];
      }
      default:
        return refuse(syntax);
    }
  }

  private declaration(syntax: Syntax.VariableDeclarator, isFixed: boolean): Node[] {
    const { id, init } = syntax;
    if (id.type === "ObjectPattern") {
      return id.properties.flatMap((each) => {
        const { key, value } = each as Syntax.ObjectProperty;
        const member = { ...syntax, type: "MemberExpression", object: init, property: key, computed: false };
        return this.declaration({ ...syntax, id: value, init: member } as Syntax.VariableDeclarator, isFixed);
      });
    }
    const written = (id as Syntax.Identifier).typeAnnotation;
    const type = written || !init ? this.declared.type(written, id) : this.expressions.lift(init).type;
    const value = init ? this.expressions.as(type, init) : int(0);
    return [declare(this.name(id, type, isFixed), value)];
  }

  private effect(syntax: Syntax.Node): Node {
    const { expressions } = this;
    if (syntax.type === "UpdateExpression") {
      const one = { node: int(1), type: INT };
      return this.assignment(syntax.argument, (old) => expressions.binary(syntax.operator[0], old, one).node);
    }
    if (syntax.type !== "AssignmentExpression") return expressions.lift(syntax).node;
    const { operator, left, right } = syntax;
    return this.assignment(left, (old) =>
      operator === "="
        ? expressions.as(old.type, right)
        : expressions.binary(operator.slice(0, -1), old, expressions.lift(right)).node,
    );
  }

  private assignment(target: Syntax.Node, change: (old: Value) => Node): Node {
    const { node, type } = this.expressions.lift(target);
    if (node.kind === "variable" && !node.isFixed) return set(node, change({ node, type }));
    if (node.kind !== "load") return refuse(target, "this cannot be assigned to");
    return holding(node.parts[0], (address) =>
      store(node.field, address, as(node.type, change({ node: { ...node, parts: [address] }, type }))),
    );
  }

  private loop(syntax: Loop): Node[] {
    const { expressions, labels } = this;
    const body = (): Node => block([this.inner(syntax.body)], "void", labels.continue);
    if (syntax.type === "ForOfStatement") {
      const { node, type } = expressions.lift(syntax.right);
      const [{ id }] = (syntax.left as Syntax.VariableDeclaration).declarations;
      return [forEach(this.name(id, type.is === "list" ? type.item : refuse(syntax.right), true), node, body())];
    }
    const counted = syntax.type === "ForStatement" ? countedIn(syntax) : undefined;
    if (counted) return [count(this.name(counted.id, INT, true), expressions.as(INT, counted.times), body())];
    const { init, update } = syntax.type === "ForStatement" ? syntax : { init: undefined, update: undefined };
    const start = init ? this.lift(init) : [];
    const test = syntax.test ? when(not(expressions.test(syntax.test)), leave(labels.break)) : NOTHING;
    return [...start, loop(block([test, body(), update ? this.effect(update) : NOTHING]))];
  }
}

/** `for (let i = 0; i < times; i++)`, in which `times` is read once. */
function countedIn({ init, test, update }: Syntax.ForStatement): { id: Syntax.Node; times: Syntax.Node } | undefined {
  const [first] = init?.type === "VariableDeclaration" ? init.declarations : [];
  const isFromZero = first?.init?.type === "NumericLiteral" && first.init.value === 0;
  const isUpward = update?.type === "UpdateExpression" && update.operator === "++";
  return isFromZero && isUpward && test?.type === "BinaryExpression" && test.operator === "<"
    ? { id: first.id, times: test.right }
    : undefined;
}
