/** Counts the bracketed pairs under a top-level `matchups` from YAML's lexemes alone, long before a parser could. */
export class MatchupCount {
  pairs = 0;
  private depth = 0;
  private isLineStart = true;
  /** How many brackets were open at the key, while its list is being read. */
  private keyDepth: number | undefined;
  /** How many are open around each pair, once the list has begun. */
  private listDepth: number | undefined;

  add(lexeme: string): void {
    // The lexer's own marks, such as the one before a plain scalar, are control characters.
    if (lexeme < " " && lexeme.length === 1 && lexeme !== "\n") return;
    const isTopLevel =
      this.depth === 1 ? lexeme.startsWith('"') : this.depth === 0 && this.isLineStart && /^["'\w]/.test(lexeme);
    this.isLineStart = lexeme.endsWith("\n");
    if (isTopLevel && (this.keyDepth === undefined || this.keyDepth === this.depth)) {
      this.keyDepth = /^["']?matchups["']?$/.test(lexeme) ? this.depth : undefined;
      this.listDepth = undefined;
    } else if (lexeme === "]" || lexeme === "}") {
      this.depth--;
    } else if (lexeme === "[" || lexeme === "{") {
      if (lexeme === "[" && this.depth === this.listDepth) this.pairs++;
      this.depth++;
      if (this.keyDepth !== undefined) this.listDepth ??= this.depth;
    } else if (lexeme === "-" && this.keyDepth !== undefined) {
      this.listDepth ??= this.depth;
    }
  }
}
