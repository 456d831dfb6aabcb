import { Composer, CST, type Document, Lexer, LineCounter, Parser, type YAMLError } from "yaml";
import { INPUT_LIMITS, LIMITS } from "../../limits.js";
import { InputError, inputError, type Place } from "../mistake.js";
import { grouped } from "../wording.js";

export const TOO_DEEP = `nesting is over the limit of ${LIMITS.depth} deep`;
const TOO_LONG = `is over the limit of ${grouped(INPUT_LIMITS.tokens)} words, marks and line breaks in a file`;

const tooMany = (name: "archetypes" | "matchups"): string =>
  `there are more than the limit of ${grouped(LIMITS[name])} ${name}`;
/** Enough to hold more archetypes than are allowed, which says more than a count of tokens does. */
const TOKENS_SAMPLED = 100_000;

export interface YamlDocument {
  readonly contents: Document["contents"];
  placeAt(offset?: number): Place;
}

/**
 * Parses one document, or throws its first syntax error. The parser takes seconds and 100 MB for each megabyte, and
 * recurses, so it is fed a token at a time and stopped at a limit.
 */
export function parseDocument(text: string, source: string, isFile: boolean): YamlDocument {
  const lines = new LineCounter();
  lines.addNewLine(0);
  const placeAt = (offset = 0): Place => {
    const { line, col } = lines.linePos(offset);
    return isFile ? { source, line, column: col } : { source };
  };
  const refusal = (offset: number, message: string): InputError => new InputError([{ ...placeAt(offset), message }]);

  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  for (const lexeme of lexemesOf(text, source)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    const excess = excessIn(parser.stack);
    if (excess) throw refusal(parser.offset - lexeme.length, excess);
  }

  // A %YAML 1.1 line would make 010 eight, and 1:30 ninety.
  const composer = new Composer({ uniqueKeys: false, schema: "core", merge: false });
  let found: Document.Parsed | undefined;
  for (const document of composer.compose([...tokens, ...parser.end()], true, text.length)) {
    // Later syntax errors are mostly echoes of the first.
    const [error] = document.errors;
    if (error) throw refusal(error.pos[0], syntaxMessage(error, text));
    const range = document.contents?.range;
    if (range === undefined || range[0] === range[1]) continue;
    if (found) throw refusal(document.range[0], "the file holds more than one document; remove the --- between them");
    found = document;
  }
  return { contents: found?.contents ?? null, placeAt };
}

/** Counting is much quicker than parsing, so a long file is counted to its end once its start has been parsed. */
function* lexemesOf(text: string, source: string): Generator<string> {
  const rest: string[] = [];
  let [count, key, previous, pairs] = [0, "", "", 0];
  for (const lexeme of new Lexer().lex(text)) {
    if (++count > INPUT_LIMITS.tokens) throw inputError(source, TOO_LONG);
    // The list itself may close with one bracket more. The parser, later, counts exactly.
    if (lexeme === ":") [key, pairs] = [previous, 0];
    if (lexeme === "]" && /^["']?matchups["']?$/.test(key) && ++pairs > LIMITS.matchups + 1)
      throw inputError(source, tooMany("matchups"));
    previous = lexeme;
    if (count <= TOKENS_SAMPLED) yield lexeme;
    else rest.push(lexeme);
  }
  yield* rest;
}

/** `open` holds the document, the collections around the parser's position, and perhaps a scalar. */
function excessIn(open: readonly CST.Token[]): string | undefined {
  if (open.length > LIMITS.depth + 3) return TOO_DEEP;
  const [, top, table] = open;
  if (!CST.isCollection(top) || !CST.isCollection(table) || table.items.length <= LIMITS.archetypes) return undefined;
  const key = top.items.at(-1)?.key;
  const name = CST.isScalar(key) ? key.source.replace(/["']/g, "") : "";
  if (name !== "archetypes" && name !== "matchups") return undefined;
  const extra = table.items[LIMITS[name]];
  return extra?.key || extra?.value ? tooMany(name) : undefined;
}

/** Whether the error comes of a value such as `{self} hits`, which YAML ends at its closing bracket. */
function goesOnAfterBracket({ code, pos: [at] }: YAMLError, text: string): boolean {
  if (code !== "UNEXPECTED_TOKEN" && code !== "MISSING_CHAR") return false;
  const before = text.slice(text.lastIndexOf("\n", at) + 1, at);
  const [after] = text.slice(at).split("\n", 1);
  if (/[}\]]$/.test(before.trimEnd()) && !/^(?:[}\]]|,?\s*$)/.test(after)) return true;

  // What the brackets hold may be no YAML either, as in `{hand[1]} is left`, and that error comes first.
  const line = before + after;
  const start = line.search(/[{[]/);
  if (start < 0 || start > before.length || !/(?:^|[:-])$/.test(line.slice(0, start).trimEnd())) return false;
  for (let i = start, depth = 0; i < line.length; i++) {
    if ("{[".includes(line[i])) depth++;
    else if ("}]".includes(line[i]) && --depth === 0)
      return i >= before.length && /^[\s,]*[^\s,:#}\]]/.test(line.slice(i + 1));
  }
  return false;
}

function syntaxMessage(error: YAMLError, text: string): string {
  const { code, message, pos } = error;
  if (code === "TAB_AS_INDENT") return "a tab in the indentation; indent with spaces";
  if (code === "MULTILINE_IMPLICIT_KEY") return "expected a name, a colon and then a space, as in life: 40";
  if (code === "BLOCK_AS_IMPLICIT_KEY") {
    return "the next line is indented too far, or this value holds a colon and needs quotes";
  }
  if (goesOnAfterBracket(error, text)) {
    return 'this value goes on after its closing bracket; put the whole text in quotes, as in "{self} hits", or if these are two values, put a comma between them';
  }
  const advice = code === "BAD_ALIAS" && text[pos[0]] === "*" ? '; write "*" in quotes' : "";
  return `not valid YAML or JSON: ${message}${advice}`;
}
