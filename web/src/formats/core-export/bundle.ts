// What every file of an export is written from.
import { architectureText } from "../../circuit/plan-text.ts";
import type { Job } from "../../cores/core.ts";
import type { Design } from "../../cores/design.ts";
import { designById } from "../../cores/designs.ts";
import { corePlan } from "../../cores/plan-hosts.ts";
import { type SourceFile, stockText } from "../../cores/sources.ts";
import { InputError } from "../../math/input-error.ts";
import { curveFrom } from "../../math/named-curves.ts";
import type { Sources } from "../../sim/netlist/compilation.ts";
import { PLAN_FILE } from "../../sim/plan-sources.ts";
import { isModified, jobOf, type Setup } from "../../sim/setup.ts";
import { checkEditsReplace, sourcesOf } from "../../sim/sources.ts";
import { declarationsIn, withoutComments } from "../../sim/verilog-text.ts";
import { apbHost } from "./apb-host.ts";
import type { Host } from "./host.ts";
import { doubleAddHost, parallelHost, primeHost, programmableHost, wordHost } from "./port-hosts.ts";
import { protectedHost } from "./protected-host.ts";
import { ramHost } from "./ram-host.ts";
import { type Vector, vectorsFor } from "./vectors.ts";
import { x25519Host } from "./x25519-host.ts";

export interface Bundle {
  /** Safe for a folder, and for a FuseSoC core. */
  readonly name: string;
  readonly title: string;
  /** The module that sets the core's parameters. */
  readonly top: string;
  readonly design: Design;
  readonly job: Job;
  readonly host: Host;
  readonly vectors: readonly Vector[];
  /** Under their paths in the archive. */
  readonly sources: Sources;
  /** In its shortest form. */
  readonly plan: string | null;
  /** The paths of the user's files. */
  readonly edited: readonly string[];
  /** The paths of the plan's file and the user's, if the core makes no use of them. */
  readonly unused: readonly string[];
}

export const OWN_FOLDER = "rtl/own";

/** By top module. */
const hosts: Readonly<Record<string, (design: Design, job: Job) => Host>> = {
  parallel_ladder: parallelHost,
  ram_ladder: ramHost,
  iterative_ladder: apbHost,
  double_add: doubleAddHost,
  prime_ladder: primeHost,
  prime_ladder_word: wordHost,
  programmable_ladder: programmableHost,
  protected_ladder: protectedHost,
  x25519_ladder: x25519Host,
};

const plain = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\w-]+/g, "_")
    .replace(/^[_-]+|[_-]+$/g, "");

/** A user's name may hold folders, and marks that make, a shell, Tcl or another system would act on. */
function withSafeNames(files: readonly SourceFile[]): SourceFile[] {
  const taken = new Set<string>();
  return files.map(({ name, text }) => {
    if (name === PLAN_FILE || stockText(name) !== undefined) return { name, text };
    const last = name.split(/[\\/]/).at(-1) ?? "";
    const stem = (plain(last.replace(/\.\w*$/, "")).slice(0, 60) || "own").replace(
      /^(con|prn|aux|nul|com\d|lpt\d)$/i,
      "$1_",
    );
    let unique = stem;
    for (let i = 2; taken.has(unique.toLowerCase()); i++) unique = `${stem}_${i}`;
    taken.add(unique.toLowerCase());
    // A header must keep its name, by which it is included.
    const [extension] = /\.s?vh$/i.exec(last) ?? [/\.v$/i.test(last) ? ".v" : ".sv"];
    return { name: `${OWN_FOLDER}/${unique}${extension}`, text };
  });
}

/** By the names that they mention, so it errs towards too many. A file with no module may hold macros, and counts. */
function filesInUse(files: readonly SourceFile[], top: string): Set<SourceFile> {
  const declared = new Map(files.map((file) => [file, declarationsIn(file.text).map(({ name }) => name)]));
  const used = new Set(files.filter((file) => declared.get(file)?.includes(top) || !declared.get(file)?.length));
  for (const { text } of used) {
    const words = new Set(withoutComments(text).match(/[\w$]+/g));
    for (const [file, names] of declared) if (names.some((name) => words.has(name))) used.add(file);
  }
  return used;
}

/** Throws an InputError for a setup that its design refuses. */
export function bundleOf(setup: Setup): Bundle {
  const design = designById(setup.design);
  // The user's P may be on the twist, and an export is of the curve itself.
  const job = { ...jobOf(setup), curve: curveFrom(setup.curve) };
  const host = hosts[design.rtlTop]?.(design, job);
  if (!host) throw new InputError(`${design.id} cannot be exported.`);
  checkEditsReplace(setup);
  const { files: given, ...sources } = sourcesOf(setup);
  const files = withSafeNames(given);
  const edited = files.filter((_, i) => setup.edits?.some(({ name }) => name === given[i]?.name));
  const isOwn = (file: SourceFile): boolean => edited.includes(file) || file.name === PLAN_FILE;
  const used = filesInUse(files, sources.top);
  const { field, name } = job.curve;
  const plan = setup.plan ? corePlan(setup.plan, field.bits) : null;
  return {
    name: plain(`${design.id}-${name}${isModified(setup) ? "-modified" : ""}`).replace("_-", "-"),
    title: `${design.id} on ${name}${isModified(setup) ? ", modified" : ""}`,
    top: `${sources.top}_top`,
    design,
    job,
    host,
    vectors: vectorsFor(job),
    sources: { ...sources, files: files.filter((file) => used.has(file) || isOwn(file)) },
    plan: plan && architectureText({ kind: "combinational", plan }),
    edited: edited.map((file) => file.name),
    unused: files.filter((file) => isOwn(file) && !used.has(file)).map((file) => file.name),
  };
}
