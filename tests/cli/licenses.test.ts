// The notices that the built site and the built command line carry.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";

const read = (path) => readFileSync(path, "utf8");
const versionOf = (name) => JSON.parse(read(`node_modules/${name}/package.json`)).version;
const sections = (part) => read(`dist/${part}/licenses.md`).split(/^#{2,3} /m);
const section = (part, title) => sections(part).find((text) => text.startsWith(title));

describe.each(["site", "cli"])("dist/%s/licenses.md", (part) => {
  test("has our own licence", () => expect(section(part, "Ladderscope")).toContain(read("LICENSE").trim()));

  test("covers what is inside the hardware modules, at the versions that build them", () => {
    const pinned = (tool) => new RegExp(`${tool}=(.*)`).exec(read("wasm/environment.yml"))[1];
    const verilator = section(part, `Verilator ${pinned("verilator")}`);
    expect(verilator).toMatch(/We take it under the Artistic License 2\.0.*Wilson Snyder.*\(14\)\s+Disclaimer/s);
    expect(section(part, `Emscripten ${pinned("emscripten")}`)).toMatch(/Copyright .* Emscripten authors/);
    expect(section(part, "musl")).toMatch(/Copyright .* Rich Felker/);
    expect(section(part, "LLVM")).toContain("LLVM Exceptions to the Apache 2.0 License");
  });

  test("gives the terms of every package, also of one that has no licence file", () => {
    const packages = sections(part).filter((text) => /^\S+ \d+\.\d+\.\d+\S* \(/.test(text));
    expect(packages.length).toBeGreaterThan(4);
    expect(packages.filter((text) => !/warrant/i.test(text)).map((text) => text.split("\n")[0])).toEqual([]);
  });
});

test("the site's notices cover the workers, the service worker and the fonts", () => {
  const workbox = [...read("dist/site/sw.js").matchAll(/workbox:([a-z-]+):/g)].map(([, name]) => `workbox-${name}`);
  const fonts = readdirSync("node_modules/@fontsource").map((name) => `@fontsource/${name}`);
  expect([workbox.length, fonts.length]).not.toContain(0);
  for (const name of ["@yowasp/yosys", "vite", ...workbox, ...fonts])
    expect(section("site", `${name} ${versionOf(name)} `), name).toContain("Copyright");

  const katex = section("site", "KaTeX's fonts");
  expect(katex).toMatch(/Design Science.*Khan Academy.*SIL OPEN FONT LICENSE Version 1\.1/s);
  for (const name of readdirSync("dist/site/assets")
    .join()
    .match(/KaTeX_\w+/g))
    expect(katex).toContain(name);
});

test("the site's notices cover what is inside this version of Yosys", () => {
  const version = versionOf("@yowasp/yosys").split(".", 2).join(".");
  expect(section("site", `Yosys ${version}`)).toContain("Claire Xenia Wolf");
  expect(section("site", "ABC")).toContain("The Regents of the University of California");
  const binary = readFileSync("node_modules/@yowasp/yosys/gen/yosys.core.wasm");
  const headings = sections("site").map((text) => text.split("\n")[0]);
  for (const part of "slang fmt toml boost symfpu cudd minisat glucose satoko xsat kissat cadical bzip2 json11 cxxopts".split(
    " ",
  )) {
    expect(binary.includes(part), part).toBe(true);
    expect(headings.join().toLowerCase()).toContain(part);
  }
});
