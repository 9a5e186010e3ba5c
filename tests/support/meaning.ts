import { attacksLink } from "../../web/src/formats/links/attacks.ts";
import { comparisonLink } from "../../web/src/formats/links/compare.ts";
import { curvesLink } from "../../web/src/formats/links/curves.ts";
import { ladderLink } from "../../web/src/formats/links/ladder.ts";
import { leakageLink } from "../../web/src/formats/links/leakage.ts";
import { modmulLink } from "../../web/src/formats/links/modmul.ts";
import { sheetsLink } from "../../web/src/formats/links/sheets.ts";
import { workbenchLink } from "../../web/src/formats/links/workbench.ts";

export const linkFormats = [
  ladderLink,
  workbenchLink,
  modmulLink,
  comparisonLink,
  leakageLink,
  sheetsLink,
  curvesLink,
  attacksLink,
];

export const formatOf = (hash) => linkFormats.find((format) => hash.startsWith(format.route) && format.claims(hash));

/** The pinned meanings use these words, whatever shape the code gives a position. */
function inPinnedWords(format, state) {
  if (format === modmulLink) return { modmul: state.setup, cycle: state.cycle, ...state.view };
  if (format !== ladderLink) return state;
  const { curve, options } = state.setup;
  return { ...state, setup: { ...state.setup, a: curve.a, b: curve.b, constantTime: false, ...options } };
}

/** What a link means, as JSON. A curve stands as its name. */
export function meaningOf(hash) {
  const format = formatOf(hash);
  const plain = (key, value) =>
    typeof value === "bigint" ? `0x${value.toString(16)}` : key === "curve" ? (value.name ?? value) : value;
  return JSON.parse(JSON.stringify(inPinnedWords(format, format.read(hash)), plain));
}
