/** What `page` was given as `data`, or what `embeddedJson` wrote under `id`. */
export function readData<Data>(id = "data"): Data {
  return JSON.parse(element(`#${id}`).textContent ?? "");
}

/** An element that the page is known to hold. */
export function element<Kind extends HTMLElement = HTMLElement>(selector: string, within: ParentNode = document): Kind {
  const found = within.querySelector<Kind>(selector);
  if (found === null) throw new Error(`the page has no ${selector}`);
  return found;
}
