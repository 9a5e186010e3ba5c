import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Build, buildsOf, moduleNamed, type RtlDesign } from "../../web/src/cores/design.ts";
import { rtlDesigns } from "../../web/src/cores/rtl-designs.ts";
import { environmentFile, root, sha256 } from "./toolchain.ts";

/** One WebAssembly module: a core, built for one field, or for any of one width. */
export interface Target {
  readonly name: string;
  readonly top: string;
  readonly bits: number;
  /** Its design has no narrower module of this kind. */
  readonly isSmallest: boolean;
  readonly parameters: Readonly<Record<string, number>>;
}

export const targetOf = (design: RtlDesign, build: Build): Target => ({
  name: moduleNamed(design, build),
  top: design.rtlTop,
  bits: build.bits,
  isSmallest: !buildsOf(design).some(({ bits, isAnyField }) => isAnyField === build.isAnyField && bits < build.bits),
  parameters: { ...design.parameters, ...(build.isAnyField && { AnyField: 1 }) },
});

export const targets: readonly Target[] = rtlDesigns.flatMap((design) =>
  buildsOf(design).map((build) => targetOf(design, build)),
);

/** All of them, if no name is given. */
export function targetsNamed(wanted: readonly string[]): Target[] {
  const names = targets.map((target) => target.name);
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown) throw new Error(`There is no module named ${unknown}. The modules are ${names.join(", ")}.`);
  return targets.filter((target) => wanted.length === 0 || wanted.includes(target.name));
}

export const harnessFiles = {
  hot: ["wasm/inline.h", "wasm/harness.cpp"],
  cold: ["wasm/runtime.h", "wasm/runtime.cpp"],
};

export const probesFile = (target: Target): string => `rtl/core/${target.top}/probes.vlt`;

export function rtlFiles(target: Target): string[] {
  return readFileSync(join(root, "rtl/core", target.top, "sources.f"), "utf8")
    .trim()
    .split("\n");
}

/** Paths end up in the module, so they stay relative: builds are then identical in every folder. */
export function designArguments(target: Target): string[] {
  const parameters = Object.entries({ M: target.bits, ...target.parameters }).map(
    ([name, value]) => `-G${name}=${value}`,
  );
  return ["--top-module", target.top, ...parameters, ...rtlFiles(target)];
}

export function verilatorArguments(target: Target): string[] {
  // Unrolled, a leaf's shifts are constants, which doubles the speed.
  // Values of over five words are left to the C++ compiler, which adds and copies them faster.
  const flags = "--cc -O3 --prefix Vcore --unroll-count 1024 --expand-limit 5 --no-assert --x-assign 0 --x-initial 0";
  return [...flags.split(" "), probesFile(target), ...designArguments(target)];
}

export const compileFlags = [
  "-std=c++20",
  "-DVL_IGNORE_UNKNOWN_ARCH",
  "-DNDEBUG",
  "-fno-exceptions",
  // Type information would add 4 KB to a module. Verilator's headers want it only for events and classes.
  "-fno-rtti",
  "-Ddynamic_cast=static_cast",
  "-mbulk-memory",
  "-msimd128",
  "-w",
];

/** Verilator puts what runs only once in files named Slow. Each kind is compiled as one unit. */
export const optimisation = { hot: "-O3", cold: "-Oz" };

export const linkFlags = [
  "-O3",
  "--no-entry",
  "-sSTANDALONE_WASM",
  "-sMALLOC=none",
  "-sINITIAL_MEMORY=786432",
  "-sSTACK_SIZE=262144",
];

/** Changes whenever anything that goes into the module does. */
export function sourceHash(target: Target): string {
  const files = [environmentFile, ...harnessFiles.hot, ...harnessFiles.cold, probesFile(target), ...rtlFiles(target)];
  const flags = JSON.stringify([verilatorArguments(target), compileFlags, optimisation, linkFlags]);
  return sha256(flags, ...files.map((file) => sha256(readFileSync(join(root, file)))));
}
