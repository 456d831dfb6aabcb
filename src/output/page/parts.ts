import { type Content, type Html, html } from "./html.js";

/** A list of more rows than this starts folded. */
export const MOST_UNFOLDED = 12;

export function faint(content: Content): Html {
  return html`<span class="faint">${content}</span>`;
}

export function folded(title: string, rows: number, content: Content): Html {
  return html`<details${rows <= MOST_UNFOLDED && html` open`}><summary>${title}</summary>${content}</details>`;
}

/** Text to paste somewhere else, with a button that copies it. */
export function copyable(text: string, kind = ""): Html {
  return html`<div class="copyable"><pre class="${kind}">${text}</pre><button type="button" class="copy scripted" aria-live="polite">Copy</button></div>`;
}

/** A menu whose choice is kept in the address under `key`. It starts at `first`. A script follows it with `onView`. */
export function menu(key: string, label: string, choices: readonly string[], first = choices[0]): Html {
  const options = choices.map(
    (choice) => html`<option value="${choice}"${choice === first && html` selected`}>${choice}</option>`,
  );
  return html`<label class="menu scripted">${label} <select data-view="${key}" autocomplete="off">${options}</select></label>`;
}

/** Shows one of several bodies, chosen by name from a `menu`. It needs no script of the page's own. */
export function panels(key: string, label: string, all: readonly { name: string; body: Content }[]): Html {
  if (all.length < 2) return html`${all[0]?.body}`;
  return html`<p>${menu(
    key,
    label,
    all.map(({ name }) => name),
  )}</p>
${all.map(({ name, body }) => html`<div data-panel="${key}" data-choice="${name}"><noscript><h3>${name}</h3></noscript>${body}</div>`)}`;
}

/** Where the page's script draws a chart, with what it shows. */
export function figure(id: string, caption: Content): Html {
  return html`<figure class="scripted"><div id="${id}"></div><figcaption class="note">${caption}</figcaption></figure>`;
}
