// Installs the committed HEAD as a user would, with no toolchain in reach.
import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ensureToolchain, toolchainDir } from "../../wasm/build/toolchain.ts";
import { scratchFolder, startServer } from "../support/commands.ts";
import { SHIFT_AND_ADD } from "../support/own-multiplier.ts";

const inScratch = scratchFolder(afterAll);
const clone = inScratch("clone");

// An outer npm passes its own settings and its node_modules down, which would hide a missing install.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_(registry|cafile))|NODE_ENV$)/.test(name)),
);
env.PATH = process.env.PATH.split(":")
  .filter((folder) => !folder.includes("node_modules"))
  .join(":");
const npm = (cwd, ...args) => execFileSync("npm", args, { cwd, env, encoding: "utf8", stdio: "pipe" });

beforeAll(() => {
  execFileSync("git", ["clone", "--quiet", ".", clone]);
  mkdirSync(inScratch("only-node"));
  symlinkSync(process.execPath, inScratch("only-node/node"));
});

async function expectWorking(command) {
  const options = { cwd: inScratch(""), env: { PATH: inScratch("only-node") } };
  const args = "run --design parallel-ladder --curve B-163 --k 45 --json".split(" ");
  expect(JSON.parse(execFileSync(command, args, options))).toMatchObject({ cycles: 370, agrees: true });

  // Of the toolchain, only its Node is used, which is new enough to load the package's Yosys.
  ensureToolchain();
  writeFileSync(inScratch("mine.sv"), SHIFT_AND_ADD);
  const edited = execFileSync(join(toolchainDir, "bin/node"), [command, ...args, "--rtl", "mine.sv"], options);
  expect(JSON.parse(edited)).toMatchObject({ cycles: 370, agrees: true, modified: { files: ["mine.sv"] } });

  const server = await startServer([command], options);
  try {
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(server.url)).text());
    expect((await fetch(new URL(script, server.url))).status).toBe(200);
  } finally {
    server.stop();
  }
}

test("from npm pack, run as the first command in a fresh clone", async () => {
  const archive = npm(clone, "pack").trim().split("\n").at(-1);
  npm(inScratch(""), "install", "--global", "--prefix", inScratch("packed"), join(clone, archive));
  await expectWorking(inScratch("packed/bin/ladderscope"));
});

test("from a git URL", async () => {
  npm(
    inScratch(""),
    "install",
    "--global",
    "--install-links",
    "--prefix",
    inScratch("from-git"),
    `git+${pathToFileURL(clone)}`,
  );
  await expectWorking(inScratch("from-git/bin/ladderscope"));
});
