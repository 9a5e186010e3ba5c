import { curvesOf } from "../cores/design-curves.ts";
import { designs } from "../cores/designs.ts";

export function list(options: { readonly json?: boolean }): void {
  const rows = designs.map((design) => ({ design: design.id, curves: curvesOf(design).map((curve) => curve.name) }));
  console.log(
    options.json ? JSON.stringify(rows) : rows.map(({ design, curves }) => `${design}: ${curves.join(" ")}`).join("\n"),
  );
}
