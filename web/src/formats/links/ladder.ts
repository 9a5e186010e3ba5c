// The Ladder page's address: a position.
import { allOptions } from "../../cores/designs.ts";
import { samePoint } from "../../math/affine.ts";
import { formOf } from "../../math/curve-form.ts";
import { isModified, type Setup } from "../../sim/setup.ts";
import { flipText } from "../flips.ts";
import { hex } from "../notation.ts";
import { parseSetup } from "../typed-setup.ts";
import { editsCodec } from "./edits.ts";
import { hardwareIn } from "./hardware.ts";
import * as link from "./link-format.ts";
import { defaultView, type Position, type View, viewParams } from "./position.ts";

const options = link.record<Record<string, boolean | string | undefined>>(
  Object.fromEntries(
    allOptions.map((option) => [
      option.id,
      option.kind === "switch"
        ? link.optional(option.param, link.flag(option.on, option.off), false)
        : link.optional(option.param, link.text(), undefined),
    ]),
  ),
);

const setup = link.mapped(
  link.record({
    design: link.required("design", link.text()),
    curve: link.required("curve", link.text()),
    a: link.optional("a", link.text(), undefined),
    b: link.optional("b", link.text(), undefined),
    k: link.required("k", link.text()),
    point: link.optional("p", link.text(), undefined),
    options,
    flip: link.optional("flip", link.list(), []),
    plan: link.optional("plan", link.text(/^./), undefined),
    edits: link.optional("rtl", editsCodec, undefined),
  }),
  parseSetup,
  ({ design, curve: { name, a, b, subgroup, ...curve }, k, point, options: given, flips, plan, edits }) => ({
    design,
    curve: name,
    a: subgroup ? undefined : hex(a),
    b: subgroup ? undefined : hex(b),
    k: hex(k),
    point:
      subgroup && samePoint(point, subgroup.generator)
        ? undefined
        : formOf(curve)
            .axes.map(([axis]) => hex(point[axis]))
            .join(),
    options: given,
    flip: flips.map(flipText),
    plan: plan || undefined,
    edits: edits?.length ? edits : undefined,
  }),
);

const format = link.linkFormat<Position>({
  route: "#/ladder",
  aliases: ["", "#", "#/"],
  params: link.record<Position>({ setup, view: viewParams, cycle: link.required("cycle", link.number(/^\d{1,9}$/)) }),
  last: "cycle",
});

/** A link to modified hardware has version 2, so that an older release refuses it and does not run the original. */
export const ladderLink: link.LinkFormat<Position> = {
  ...format,
  read: (hash) => format.read(hardwareIn(hash) !== "built-in" ? hash.replace(/([?&]v)=2(?=&|$)/, "$1=1") : hash),
  write: (position) => format.write(position).replace("?v=1", isModified(position.setup) ? "?v=2" : "$&"),
};

export const linkToRun = (run: Setup, cycle = 0, looks: Partial<View> = {}): string =>
  ladderLink.write({ setup: run, cycle, view: { ...defaultView, ...looks } });
