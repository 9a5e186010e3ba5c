// The workbench's multipliers that were placed and routed.
import results from "../../../content/routing/multipliers.json" with { type: "json" };
import { fromExponents } from "../math/bits.ts";
import type { MultiplierDesign } from "./design.ts";
import { architectureText } from "./plan-text.ts";
import type { Routing } from "./routed.ts";

export type RoutedMultiplier = Routing & {
  readonly bits: number;
  /** As `architectureText` writes it. */
  readonly plan: string;
  /** The exponents of the field polynomial, or null for no reduction. */
  readonly poly: readonly number[] | null;
  readonly heldOut: boolean;
};

export const routedMultipliers = results.rows as readonly RoutedMultiplier[];

export const modulusOf = ({ poly }: RoutedMultiplier): bigint | null => poly && fromExponents(poly);

/** Synthesis removes the gates on padding zeros, so counting them or not makes no other design. */
export function routingOf({
  bits,
  architecture,
  modulus,
}: Omit<MultiplierDesign, "padded">): RoutedMultiplier | undefined {
  const inField = routedMultipliers.filter((row) => row.bits === bits && modulusOf(row) === modulus);
  const plan = inField.length > 0 && architectureText(architecture);
  return inField.find((row) => row.plan === plan);
}
