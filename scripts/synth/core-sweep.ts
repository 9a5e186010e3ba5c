// The RTL that goes through Yosys.
import { rtlFiles, targetOf } from "../../wasm/build/targets.ts";
import { type Build, buildsOf, measuredAs, type RtlDesign } from "../../web/src/cores/design.ts";
import { BUILD_BITS, builds } from "../../web/src/cores/protected-ladder/builds.ts";
import { defenceBits } from "../../web/src/cores/protected-ladder/inputs.ts";
import { rtlDesigns } from "../../web/src/cores/rtl-designs.ts";

export interface CoreEntry {
  readonly id: string;
  readonly bits: number;
  readonly top: string;
  readonly parameters: Readonly<Record<string, number>>;
  readonly files: readonly string[];
  /** A module to map once and then copy. Yosys is too slow on several multipliers in series, unless they are tiny. */
  readonly copied?: string;
  /** What surrounds the copied module is mapped for area, and not for speed. */
  readonly isForArea?: boolean;
}

const TOY_BITS = 16;
const COPIED_FROM_BITS = 16;

/** Every design is synthesised on its named toy fields and at these widths: K-163 and P-256. */
const COMMON_BITS = [163, 256];

/** B-233 and the papers' other widths, by top module. */
const moreBits: Readonly<Record<string, readonly number[]>> = {
  parallel_ladder: [233],
  programmable_ladder: [233],
  protected_ladder: [233],
  ram_ladder: [233],
  iterative_ladder: [233],
  interleaved_multiplier: [192, 224, 384, 521],
  montgomery_multiplier: [192, 224, 384, 521],
  x25519_ladder: [255],
};

const repeatedMultiplier: Readonly<Record<string, string>> = {
  double_add: "gf2m_hybrid_multiplier",
  programmable_ladder: "gf2m_multiplier",
};

function isMeasured({ rtlTop, widths, parameters }: RtlDesign, { bits, isAnyField }: Build): boolean {
  if (isAnyField) return bits > TOY_BITS && rtlTop === "prime_ladder";
  // So many DSP blocks on one word congest both routers.
  if (bits > 384 && (parameters?.W ?? 1) > 1) return false;
  return bits <= TOY_BITS ? !widths : [...COMMON_BITS, ...(moreBits[rtlTop] ?? [])].includes(bits);
}

export const cores = rtlDesigns.flatMap((design) =>
  buildsOf(design)
    .filter((build) => isMeasured(design, build))
    .map((build): CoreEntry => {
      const target = targetOf(design, build);
      return {
        id: measuredAs(design, build),
        bits: build.bits,
        top: design.rtlTop,
        parameters: { M: build.bits, ...target.parameters },
        files: rtlFiles(target),
        copied: build.bits >= COPIED_FROM_BITS ? repeatedMultiplier[design.rtlTop] : undefined,
      };
    }),
);

/** Shylashree et al. report each point operation on its own. */
const blocks = cores
  .filter(({ id }) => id === "double-add-mixed")
  .flatMap((core) =>
    ["ld_double", "ld_add_mixed", "ld_add_projective"].map(
      (top): CoreEntry => ({
        ...core,
        id: top,
        top,
        parameters: { M: core.bits },
        files: core.files.filter((file) => !/^rtl\/(core|common)\//.test(file) || file.endsWith(`/${top}.sv`)),
      }),
    ),
  );

/** Mapped whole and for speed, their LUTs would vary by more than a defence costs. */
const defended = cores
  .filter(({ top, bits }) => top === "protected_ladder" && bits === BUILD_BITS)
  .flatMap((core) =>
    builds.map(
      ({ id, on }): CoreEntry => ({
        ...core,
        id,
        parameters: { ...core.parameters, Built: Number(defenceBits(on)) },
        copied: "gf2m_multiplier",
        isForArea: true,
      }),
    ),
  );

export const coreSweep: readonly CoreEntry[] = [...cores, ...blocks, ...defended];
