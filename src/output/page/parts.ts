import { type Content, type Html, html } from "./html.js";
import { type View, viewLink } from "./view-link.js";

/** A list of more rows than this starts folded. */
export const MOST_UNFOLDED = 12;

/** Where the script says that what the address names is not on the page. */
export const MISSING = html`<span class="missing" role="status"></span>`;

/** A path such as `a.b.c`, which a narrow column breaks after a dot. */
export function breakable(path: string): Content {
  return path.split(/(?<=\.)/).map((part) => html`${part}<wbr>`);
}

export function faint(content: Content): Html {
  return html`<span class="faint">${content}</span>`;
}

export function folded(title: string, rows: number, content: Content): Html {
  return html`<details${rows <= MOST_UNFOLDED && html` open`}><summary>${title}</summary>${content}</details>`;
}

/** Text to paste somewhere else, with a button that copies it. */
export function copyable(text: string, kind = ""): Html {
  const shown = text.includes("\n")
    ? text
    : text.split(" ").map((word, i) => html`${i > 0 && " "}<span>${word}</span>`);
  return html`<div class="copyable"><pre class="${kind}">${shown}</pre><button type="button" class="copy scripted" aria-live="polite">Copy</button></div>`;
}

/** One of a menu's choices. With a `view`, choosing it sets all of that. */
interface Offer {
  readonly name: string;
  readonly view?: View;
}

function menuOf(key: string, label: string, offers: readonly Offer[], first = offers[0].name): Html {
  const options = offers.map(
    ({ name, view }) =>
      html`<option value="${name}"${view && html` data-link="${viewLink("", view)}"`}${name === first && html` selected`}>${name}</option>`,
  );
  return html`<span class="menu scripted"><label>${label} <select data-view="${key}" autocomplete="off">${options}</select></label> ${MISSING}</span>`;
}

/** A menu whose choice is kept in the address under `key`. It starts at `first`. A script follows it with `onView`. */
export function menu(key: string, label: string, choices: readonly string[], first?: string): Html {
  return menuOf(
    key,
    label,
    choices.map((name) => ({ name })),
    first,
  );
}

/** Shows one of a section's several bodies, chosen from a menu. It needs no script of the page's own. */
export function panels(key: string, label: string, all: readonly (Offer & { readonly body: Content })[]): Html {
  if (all.length < 2) return html`${all[0]?.body}`;
  return html`<p>${menuOf(key, label, all)}</p>
${all.map(({ name, body }) => html`<div data-panel="${key}" data-choice="${name}"><noscript><h3>${name}</h3></noscript>${body}</div>`)}`;
}

/** The attribute of a place within a section, which a view points at with `at`. */
export function spot(...words: readonly string[]): Html {
  return html`data-spot="${words.join(" ")}"`;
}

/** Where the page's script draws a chart, with what it shows. */
export function figure(id: string, caption: Content): Html {
  return html`<figure class="scripted"><div id="${id}"></div><figcaption class="note">${caption}</figcaption></figure>`;
}
