import { describe, expect, test } from "vitest";
import { ladderscope } from "../support/commands.ts";
import { curve } from "../support/curves.ts";

describe("ladderscope modmul", () => {
  const modmul = (design, on, x, y, ...more) =>
    ladderscope("modmul", "--design", design, "--curve", on, "--x", x, "--y", y, ...more);

  test("prints the product in bare hex, with its cycles", () => {
    const { stdout, status } = modmul("interleaved-lsb", "P-256", "p-1", "0x1f", "--json");
    const product = (curve("P-256").field.modulus - 31n).toString(16);
    expect([JSON.parse(stdout), status]).toEqual([{ product, cycles: 6, agrees: true }, 0]);
    expect(modmul("interleaved-msb", "toy-p251", "217", "183").stdout).toMatch(/product +53\ncycles +9, simulated/);
  });

  test("takes a small prime of the user's", () => {
    const { stdout } = ladderscope(..."modmul --design interleaved-msb --prime 13 --x 11 --y 12 --json".split(" "));
    expect(JSON.parse(stdout)).toEqual({ product: "2", cycles: 5, agrees: true });
  });

  test("on a Montgomery multiplier gives the plain product, with Montgomery's and its R", () => {
    const json = (...args) => JSON.parse(modmul(...args, "--json").stdout);
    // 217 · 183 = 53 = 111 · 256 (mod 251).
    const toy = { product: "35", montgomeryProduct: "6f", r: "100", agrees: true };
    expect(json("montgomery-bit", "toy-p251", "217", "183")).toEqual({ ...toy, cycles: 10 });
    expect(json("montgomery-word", "toy-p251", "217", "183")).toEqual({ ...toy, cycles: 4 });
    expect(json("montgomery-word", "P-521", "p-1", "p-1", "--word", "32")).toMatchObject({ product: "1", cycles: 19 });
    const even = ladderscope(..."modmul --design montgomery-word --prime 16 --x 1 --y 1".split(" "));
    expect(even).toMatchObject({ status: 2, stderr: expect.stringMatching(/even.*no inverse/) });
  });

  test.each([
    ["interleaved-msb", "toy-p251", "251", /X is out of range/],
    ["interleaved-msb", "B-163", "1", /no prime curve.*P-256/],
    ["prime-ladder-msb", "P-256", "1", /no multiplier.*interleaved-msb/],
  ])("refuses %s on %s with X = %s", (design, on, x, cause) => {
    const { stdout, stderr, status } = modmul(design, on, x, "1");
    expect([stdout, status, stderr.trim().split("\n")]).toEqual(["", 2, [expect.stringMatching(cause)]]);
  });
});
