// The address of the Multipliers page's prime field.
import type { Modmul } from "../../sim/modmul.ts";
import { hex, type Radix, radixes } from "../notation.ts";
import { parseModmul } from "../typed-modmul.ts";
import * as link from "./link-format.ts";
import type { Position } from "./position.ts";

export const primeTabs = ["costs", "fields", "paper", "source"] as const;
export const primeStages = ["datapath", "working", "registers"] as const;

export interface ModmulView {
  readonly tab: (typeof primeTabs)[number];
  readonly radix: Radix;
  /** What fills the screen in Present mode. */
  readonly present: (typeof primeStages)[number] | null;
  /** For the exported top module, as it was typed. */
  readonly name: string | undefined;
}

export type ModmulPosition = Position<Modmul, ModmulView>;

export const modmulAtStart = (setup: Modmul): ModmulPosition => ({
  setup,
  cycle: 0,
  view: { tab: "costs", radix: "hex", present: null, name: undefined },
});

export const modmulLink = link.linkFormat<ModmulPosition>({
  route: "#/multipliers",
  aliases: ["#/multipliers?v=1&field=prime"],
  claims: (hash) => /\?(.*&)?field=prime(&|$)/.test(hash),
  params: link.record<ModmulPosition>({
    setup: link.mapped(
      link.record({
        field: link.required("field", link.oneOf(["prime"])),
        design: link.required("design", link.text()),
        word: link.optional("word", link.number(/^[1-9]\d?$/), undefined),
        x: link.required("x", link.text()),
        y: link.required("y", link.text()),
        curve: link.required("curve", link.text()),
      }),
      parseModmul,
      ({ design, word, curve, x, y }) => ({
        field: "prime" as const,
        design,
        word,
        x: hex(x),
        y: hex(y),
        curve: curve.name,
      }),
    ),
    cycle: link.optional("cycle", link.number(/^\d{1,9}$/), 0),
    view: link.record<ModmulView>({
      tab: link.optional("tab", link.oneOf(primeTabs), "fields"),
      radix: link.optional("radix", link.oneOf(radixes), "hex"),
      present: link.optional("present", link.oneOf(primeStages), null),
      name: link.optional("name", link.text(), undefined),
    }),
  }),
  last: "curve",
});
