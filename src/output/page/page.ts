import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { type Content, embeddedJson, Html, html } from "./html.js";
import { MISSING } from "./parts.js";

export interface Section {
  /** The anchor that links to it. */
  readonly id: string;
  readonly heading: string;
  readonly body: Content;
}

export interface Page {
  readonly title: string;
  /** A line or two under the title. */
  readonly summary: Content;
  /** `false` leaves one out. Three or more get a row of links. */
  readonly sections: readonly (Section | false)[];
  /** The version of fairfight. */
  readonly version: string;
  /** The command whose browser/main.ts is the page's script, besides the one that every page has. */
  readonly script?: string;
  /** The command whose browser/style.css the page needs too. */
  readonly style?: string;
  /** It is served, and its script may talk to the server. */
  readonly isLive?: boolean;
  /** What the script gets from `readData()`. */
  readonly data?: unknown;
}

/** What the build made of the browser/ folders. The path holds from this file's place in both src/ and dist/. */
function bundle(name: string): string {
  return readFileSync(new URL(`../../../dist/output/page/bundles/${name}`, import.meta.url), "utf8");
}

/** The page may run its own scripts and nothing else, and may fetch nothing. Charts bring styles and images of their own. */
function policy(scripts: readonly string[], isLive = false): string {
  const hashes = scripts.map((script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`).join(" ");
  return `default-src 'none'; ${isLive ? "connect-src 'self'; " : ""}script-src ${hashes}; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'`;
}

export function sectionMarkup({ id, heading, body }: Section): Html {
  return html`<section id="${id}"><h2 tabindex="-1">${heading}</h2>\n${body}</section>\n`;
}

/** A whole HTML document: one file that works offline. */
export function page({ title, summary, sections: listed, version, script: entry, style, data, isLive }: Page): string {
  const sections = listed.filter((section) => section !== false);
  const scripts = ["page", ...(entry === undefined ? [] : [entry])].map((name) => bundle(`${name}.js`));
  const links = sections.map(({ id, heading }) => html`<a href="#${id}">${heading}</a>`);
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy(scripts, isLive)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} - fairfight</title>
<link rel="icon" href="data:,">
<style>${new Html(bundle("page.css") + (style === undefined ? "" : bundle(`${style}.css`)))}</style>
<noscript><style>.scripted { display: none; }</style></noscript>
</head>
<body>
<header>
<h1>${title}</h1>
<div class="summary">${summary}</div>
${links.length > 2 && html`<nav aria-label="Sections">${links}</nav>`}
${!isLive && html`<p id="no-section">${MISSING}</p>`}
</header>
<main>
${sections.map(sectionMarkup)}
</main>
<footer>Made by fairfight ${version}</footer>
${data !== undefined && embeddedJson("data", data)}
${scripts.map((script) => html`<script>${new Html(script)}</script>`)}
</body>
</html>
`.markup;
}
