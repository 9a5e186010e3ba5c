// The attack lab's address.
import { type AttackId, attackIds, MAX_LAB_TRACES } from "../../analysis/attacks/catalogue.ts";
import { type Defence, readDefences } from "../../cores/protected-ladder/design.ts";
import { readNoise, readTraceCount } from "../typed-traces.ts";
import * as link from "./link-format.ts";

export const nonces = ["leaked", "repeated"] as const;

export interface AttackChoice {
  readonly seed: number;
  /** Null until one is picked. */
  readonly attack: AttackId | null;
  readonly defences: readonly Defence[];
  /** These two are left out while they are the table's. */
  readonly count?: number;
  readonly noise?: number;
  /** Which of the attack's pictures is shown, from 0. Null is the one that it opens with. */
  readonly picture: number | null;
  /** The key bit that the correlation's pictures are of. Null is the first that is guessed. */
  readonly bit: number | null;
  /** The challenge below the table. */
  readonly nonce: (typeof nonces)[number];
  readonly isPresenting?: boolean;
}

const params = link.record<AttackChoice>({
  attack: link.optional("attack", link.oneOf(attackIds), null),
  defences: link.optional<readonly Defence[], readonly Defence[]>(
    "defend",
    { read: readDefences, write: (on) => on.join() },
    [],
  ),
  count: link.optional("count", { read: (text) => readTraceCount(text, 1, MAX_LAB_TRACES), write: String }, undefined),
  noise: link.optional("noise", { read: readNoise, write: String }, undefined),
  picture: link.optional("picture", link.number(/^\d$/), null),
  bit: link.optional("bit", link.number(/^\d{1,3}$/), null),
  nonce: link.optional("nonce", link.oneOf(nonces), "leaked"),
  isPresenting: link.optional("present", link.flag(), undefined),
  seed: link.required("seed", link.number(/^\d{1,6}$/)),
});

export const firstChoice: AttackChoice = params.read(new URLSearchParams("seed=1"));

export const attacksLink = link.linkFormat({ route: "#/attacks", params, last: "seed" });

export const attackLink = (changes: Partial<AttackChoice> = {}): string =>
  attacksLink.write({ ...firstChoice, ...changes });
