/** What stands between `user:` and the last `@`; a scheme, however misspelled, is passed over. */
const LOGIN = /^(?:[^@]*?:\/+)?[^:@]*:(.+)@/s;
/** Other clients take a password in these forms, so people will try them. */
const BARE = /^[^:]*:\/\/([^:]+)@/s;
const QUERY = /[?&]password=(.+)/is;

/**
 * Hides the password of any URL among the program's arguments. A URL in the wrong place, such as after a forgotten
 * `--queue`, is quoted by messages that cannot know what it is.
 */
export function withoutPasswords(text: string, words: readonly string[] = process.argv.slice(2)): string {
  let shown = text;
  for (const word of words) {
    const [whole = "", password] = BARE.exec(word) ?? LOGIN.exec(word) ?? QUERY.exec(word) ?? [];
    if (password === undefined) continue;
    // The character before it is matched too, so that a password that is a common word spoils no other sentence.
    const before = whole[whole.lastIndexOf(password) - 1];
    for (const form of [password, JSON.stringify(password).slice(1, -1)]) {
      shown = shown.replaceAll(before + form, `${before}***`);
      // A long value is quoted only in part.
      for (let end = form.length - 1; end > 0; end--)
        shown = shown.replaceAll(`${before}${form.slice(0, end)}...`, `${before}***...`);
    }
  }
  return shown;
}
