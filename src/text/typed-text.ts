/** Text with the differences that nobody can see taken out, so that names which look alike are alike. */
export function plainText(text: string): string {
  if (!/[^ -~\n]/.test(text)) return text;
  return text
    .replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .replace(/[\u00a0\u2007\u2009\u202f]/g, " ")
    .normalize();
}

/** Word processors turn a hyphen into a minus sign or a dash. */
export function withPlainMinus(text: string): string {
  return text.replace(/[\u2010-\u2015\u2212]/g, "-");
}

/** East Asian keyboards type wide digits, letters and signs, which mean what the narrow ones do. */
export function inPlainSymbols(text: string): string {
  return withPlainMinus(text).replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"));
}
