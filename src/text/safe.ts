/** What a terminal would obey or XML forbids, what breaks a line, and what reorders one. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\ufffe\uffff]/gu;

/** Users' text on one line, with escapes as in JSON for what could not be shown. */
export function safe(text: string): string {
  const code = (character: string): string => character.charCodeAt(0).toString(16).padStart(4, "0");
  return text.replace(UNSAFE, (character) => (character === "\n" ? "\\n" : `\\u${code(character)}`));
}
