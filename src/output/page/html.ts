/** Markup that is safe to write out. Make it with `html`, which escapes all that is not itself `Html`. */
export class Html {
  constructor(readonly markup: string) {}
}

/** `false` and `undefined` show nothing, so that `${isWanted && html`...`}` works. */
export type Content = Html | string | number | false | undefined | readonly Content[];

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** A template whose values stay text, both between tags and inside quoted attributes. */
export function html(parts: TemplateStringsArray, ...values: readonly Content[]): Html {
  return new Html(values.reduce<string>((markup, value, i) => markup + markupOf(value) + parts[i + 1], parts[0]));
}

function markupOf(content: Content): string {
  if (content === false || content === undefined) return "";
  if (content instanceof Html) return content.markup;
  if (typeof content === "object") return content.map(markupOf).join("");
  return String(content).replace(/[&<>"']/g, (character) => ENTITIES[character]);
}

/** Data for the page's script, which reads it with `readData(id)`. Without a "<", no text can end the element. */
export function embeddedJson(id: string, data: unknown): Html {
  const json = new Html(JSON.stringify(data).replaceAll("<", "\\u003c"));
  return html`<script type="application/json" id="${id}">${json}</script>`;
}
