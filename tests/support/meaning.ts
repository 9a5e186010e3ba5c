import { readComparison } from "../../web/src/formats/links/compare.ts";
import { readLink } from "../../web/src/formats/links/ladder.ts";
import { isPrimeLink, readPrimeBench } from "../../web/src/formats/links/modmul.ts";
import { readWorkbench } from "../../web/src/formats/links/workbench.ts";

const readers = { ladder: readLink, multipliers: readWorkbench, compare: readComparison };

/** What a link means, as JSON. A design or a curve stands as its name. */
export function meaningOf(hash) {
  const read = isPrimeLink(hash) ? readPrimeBench : readers[/\w+/.exec(hash)[0]];
  const plain = (_, value) =>
    typeof value === "bigint"
      ? `0x${value.toString(16)}`
      : value?.rtlTop
        ? value.id
        : value?.subgroup
          ? value.name
          : value;
  return JSON.parse(JSON.stringify(read(hash), plain));
}
