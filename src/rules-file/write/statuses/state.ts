import { Shares } from "../../../engine/fight/shares.js";
import { onceEach } from "../../../engine/once-each.js";
import type { Status } from "../../read/declarations.js";
import { STATUS_TRIGGERS } from "../../read/grammar.js";
import type { Context } from "../frame.js";

/** The code for what the steps of a status know of it. */
export interface HeldStatus {
  readonly status: Status;
  stacks(): string;
  amount(): string;
  /** Who gave it last. */
  source(): string;
  /** Whose doing that was: the same fighter, unless another status gave it. */
  credit(): string;
  /** The same, or the shares of several. */
  doer(): string;
}

export function hasSteps({ has }: Status): boolean {
  return Object.keys(has).some((key) => key in STATUS_TRIGGERS);
}

/** A `give` step may bring an amount that the status does not declare. */
export function keepsAmount(status: Status): boolean {
  const { amount, absorbs, change } = status.has;
  return (amount ?? absorbs ?? change) !== undefined || hasSteps(status);
}

/** Shares lie outside the fighter's state, since they hold only while its flag "is shared" is set. */
function sharesByBearer(): (bearer: object) => Shares {
  return onceEach(() => new Shares());
}

export function sharesOf({ writer: { program } }: Context, { key }: Status, bearer: string): string {
  return `${program.shared(`shares ${key}`, `${program.constant(sharesByBearer)}()`)}(${bearer})`;
}

export function heldStatus(context: Context, status: Status, bearer: string): HeldStatus {
  const { names } = context;
  const credit = (): string => names.status(status, bearer, "credit");
  return {
    ...names.held(status, bearer),
    credit,
    doer: () =>
      `(${names.status(status, bearer, "is shared")} === 1 ? ${sharesOf(context, status, bearer)} : ${credit()})`,
  };
}
