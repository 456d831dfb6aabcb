/** A plug-in has changed something that fighters share, or that would outlast the fight. */
export class ForbiddenChange extends Error {
  /** `field` is as the plug-in's code would name it, such as `sheet.resists.fire`. */
  constructor(field: string) {
    super(complaintOf(field));
  }
}

function complaintOf(field: string): string {
  if (field.startsWith("state."))
    return `it sets ${field}, which state() does not give; give every field there, so that each fight starts with it afresh`;
  if (/^(fighter\.(team|enemies|moves)|fight\.fighters)/.test(field))
    return `it changes ${field}, which is read-only; sort or change a copy of that list`;
  return `it changes ${field}, which is read-only; keep what changes in fighter.state, and work out the rest in sheet(), moves() or prepare(), on a copy of what they are given`;
}
