// Makes the one file in which the site ships Yosys, from the npm package. web/src/formats/yosys/bundled.ts reads it.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { parseTar } from "nanotar";
import type { Plugin } from "vite";
import { LIBRARY_SECTION } from "../web/src/formats/yosys/bundled.ts";

const packages = resolve(import.meta.dirname, "../node_modules");
const fromPackage = (path: string): Buffer => readFileSync(join(packages, "@yowasp/yosys", path));
const digest = (bytes: Buffer): string => createHash("sha256").update(bytes).digest("hex").slice(0, 8);

/** The general files, Xilinx's, and Lattice's without those of its other families. */
const LIBRARY_FILES = /^(choices\/|xilinx\/|lattice\/(?!.*(nexus|xo)))?[^/]+\.(v|vh|txt)$/;

function library(tar: Buffer): Record<string, string> {
  const files = parseTar(tar).filter(({ name }) => LIBRARY_FILES.test(name));
  return Object.fromEntries(files.map(({ name, text }) => [`share/${name}`, text]));
}

const CUSTOM_SECTION = 0;
const leb128 = (n: number): number[] => (n < 128 ? [n] : [(n & 127) | 128, ...leb128(n >>> 7)]);

/** The custom sections hold names and debugging data, which are a third of the module. */
function withoutCustomSections(module: Buffer): Buffer[] {
  const kept = [module.subarray(0, 8)];
  for (let start = 8; start < module.length; ) {
    let end = start + 1;
    let size = 0;
    for (let shift = 0, byte = 128; byte >= 128; shift += 7) {
      byte = module.readUInt8(end++);
      size |= (byte & 127) << shift;
    }
    if (module[start] !== CUSTOM_SECTION) kept.push(module.subarray(start, end + size));
    start = end + size;
  }
  return kept;
}

function pack(): Buffer {
  const name = Buffer.from([...leb128(LIBRARY_SECTION.length), ...Buffer.from(LIBRARY_SECTION)]);
  const files = Buffer.from(JSON.stringify(library(fromPackage("gen/yosys-resources.0.tar"))));
  const header = Buffer.from([CUSTOM_SECTION, ...leb128(name.length + files.length)]);
  return gzipSync(Buffer.concat([...withoutCustomSections(fromPackage("gen/yosys.core.wasm")), header, name, files]));
}

/** Compressing takes seconds, so it is done once for each version of Yosys and of this script. */
function packOnce(version: string): Buffer {
  const script = readFileSync(resolve(packages, "../scripts/yosys-file.ts"));
  const kept = join(packages, ".cache/ladderscope", `yosys-${version}-${digest(script)}.bin`);
  if (!existsSync(kept)) {
    mkdirSync(dirname(kept), { recursive: true });
    writeFileSync(`${kept}.${process.pid}`, pack());
    renameSync(`${kept}.${process.pid}`, kept);
  }
  return readFileSync(kept);
}

/** Tells the app of the file through `import.meta.env.YOSYS`. */
export function yosysFile(): Plugin {
  const { version } = JSON.parse(fromPackage("package.json").toString());
  const source = packOnce(version);
  // Not .gz, which some hosts would label so that the browser unpacks it on the way.
  const path = `assets/yosys-${digest(source)}.bin`;
  return {
    name: "yosys-file",
    config: () => ({ define: { "import.meta.env.YOSYS": JSON.stringify({ path, size: source.length, version }) } }),
    configureServer({ middlewares }) {
      middlewares.use(`/${path}`, (_, response) => response.end(source));
    },
    generateBundle() {
      this.emitFile({ type: "asset", fileName: path, source });
    },
  };
}
