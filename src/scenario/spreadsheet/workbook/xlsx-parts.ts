import { posix } from "node:path";
import type { Scan } from "./archive.js";
import type { Attributes } from "./xml.js";

/** One part's link to another. */
export interface Relationship {
  readonly id?: string;
  /** The last word of its type, in lower case, which is the same in strict files. */
  readonly type: string;
  readonly path: string;
}

/** What one program adds for itself. An `mc:Choice` has an `mc:Fallback` beside it, which says the same for the others. */
export function isExtension(element: string): boolean {
  return element === "extLst" || element === "mc:Choice";
}

/** The attributes of each of a part's elements of that name, leaving out those inside `aside`. */
export async function elementsIn(scan: Scan, path: string, name: string, aside?: string): Promise<Attributes[]> {
  const found: Attributes[] = [];
  await scan(path, {
    skips: (element) => element === aside || isExtension(element),
    open: (element, attributes) => element === name && found.push(attributes),
  });
  return found;
}

/** The parts that a part links to. With no `source`, those of the archive itself. */
export async function relationshipsOf(scan: Scan, source = ""): Promise<Relationship[]> {
  const { dir, base } = posix.parse(source);
  const links = await elementsIn(scan, posix.join(dir, "_rels", `${base}.rels`), "Relationship");
  return links.map(({ Id: id, Type = "", Target = "" }) => ({
    id,
    type: posix.basename(Type).toLowerCase(),
    path: posix.resolve("/", dir, Target.replaceAll("\\", "/")).slice(1),
  }));
}
