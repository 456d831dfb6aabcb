import { expect, test } from "vitest";
import { Lexer } from "yaml";
import { MatchupCount } from "../../src/text/yaml/matchup-count.js";

test.each([
  ["teams: {t: [a, b]}\nmatchups:\n  - [a, b]\n  - [a, c] # [x]\ngroups:\n  g: [a]\n", 2],
  ["matchups:\n- [a, b]\n- [a, c]\n- [b]\ngoals:\n- {score: [0, 1]}\n", 3],
  ['matchups: [["a", "b"], [a, c]]\ngoals: [[1]]\n', 2],
  ['{"description": "matchups", "teams": {"t": ["a"]}, "matchups": [["a", "b"], ["a", "c"]], "goals": [[1]]}', 2],
  ["groups:\n  matchups: [[a], [b]]\n", 0],
])("the matchups of %j count as %i before it is parsed", (text, pairs) => {
  const count = new MatchupCount();
  for (const lexeme of new Lexer().lex(text)) count.add(lexeme);
  expect(count.pairs).toBe(pairs);
});
