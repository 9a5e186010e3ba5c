// Values as textbooks, algebra systems and source code write them.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseModulus } from "../../web/src/formats/modulus.ts";
import { parsePoint } from "../../web/src/formats/points.ts";
import { parseElement, parseOperand, parseScalar } from "../../web/src/formats/values.ts";
import { withCoefficients } from "../../web/src/math/curves.ts";
import { findCurve } from "../../web/src/math/named-curves.ts";
import { curve } from "../support/curves.ts";

const [toy, byte, k163, p251, p256] = ["toy-4", "toy-8", "K-163", "toy-p251", "P-256"].map(curve);
const padded = (value, digits, base = 16) => value.toString(base).padStart(digits, "0");

describe("a scalar", () => {
  test.each([
    ["11010₂", 26n],
    ["(11010)₂", 26n],
    ["(1, 1, 0, 1, 0)₂", 26n],
    ["k = (11010)_2", 26n],
    ["11010_{2}", 26n],
    ["$(11010)_2$", 26n],
    ["2D₁₆", 45n],
    ["45₁₆", 69n],
    ["45₁₀", 45n],
    ["55₈", 45n],
    ["k₁ = 45", 45n],
    ["2Dh", 45n],
    ["16#2D#", 45n],
    ["2#10_1101#", 45n],
    ["(45)", 45n],
    ["2⁸", 256n],
    ["2^5 + 2^4 + 2^3 + 1", 57n],
    ["2**162 − 1", 2n ** 162n - 1n],
    ["3·2^{4} + 0x2", 50n],
    ["(1 << 5) + 1", 33n],
    [padded(0x10n, 41), 16n],
    [padded(0x10n, 42), 16n],
    [padded(5n, 163, 2), 5n],
    ["0 00000000 00000000 00000000 00000000 00000010", 16n],
    ["{0x1f, 0x3a, 0x05}", 0x1f3a05n],
    ["[31, 58, 5]", 0x1f3a05n],
    ["0x1f, 0x3a,\n0x05,", 0x1f3a05n],
    ["0x1f 0x3a 0x05", 0x1f3a05n],
    ["static const uint8_t d[3] = {\n  0x1f, 0x3a, /* low */ 0x05\n}; // the key", 0x1f3a05n],
    ["let d: [u8; 3] = [0x1f, 0x3a, 0x05];", 0x1f3a05n],
    ["byte[] d = new byte[] {(byte) 0x9f, 58, -1};", 0x9f3affn],
    ["b'\\x1f\\x3a\\x05'", 0x1f3a05n],
    ["bytes([31, 58, 5])", 0x1f3a05n],
    ['bytes.fromhex("103205")', 0x103205n],
    ['new BigInteger("1032", 16)', 0x1032n],
    ['constant k : std_logic_vector(m-1 downto 0) := "000" & x"2d"; -- the key', 45n],
    ['k : in unsigned(7 downto 0) := x"2d";', 45n],
    ['k => x"2d",', 45n],
    ['k <= 163x"2d";', 45n],
    ["k <= std_logic_vector(to_unsigned(45, k'length));", 45n],
    ["k <= conv_std_logic_vector(16#2D#, 163);", 45n],
    ["k = Integer(45)", 45n],
    ["Integer(0b101101)", 45n],
    ["int(0o55)", 45n],
    ["ZZ(0x2d)", 45n],
    ["BigInteger.valueOf(0x2d)", 45n],
    ["k <= '1' & x\"2d\";", 0x12dn],
    ["localparam logic [162:0] K = 163'h2d; // test 1", 45n],
    ["assign k[7:0] = 8'd45;", 45n],
    ["k <= {3'b001, 8'h2d};", 0x12dn],
    ["k = {{155{1'b0}}, 8'h2d};", 45n],
    ["`define K 163'h2d", 45n],
    ["#define K 0x2dUL", 45n],
    [".k(163'h2d),", 45n],
    ['"d": "2dab",', 0x2dabn],
  ])("%j", (text, value) => {
    const parsed = parseScalar(text, k163);
    expect([parsed.value, parsed.notice]).toEqual([value, undefined]);
  });

  test.each([
    ["0011", toy, 11n, [3n, 17n]],
    ["0011", k163, 11n, [3n, 17n]],
    ["012", k163, 12n, [18n]],
    ["0110b", k163, 0x110bn, [6n]],
    ["2D_16", k163, 0x2d16n, [45n]],
    ["111001_2", k163, 57n, [1_110_012n]],
    ["55_8", k163, 558n, [45n]],
    ["45_16", k163, 69n, [4516n]],
    ["1e6", k163, 0x1e6n, [1_000_000n]],
    ["1".repeat(64), p256, BigInt("1".repeat(64)), [BigInt(`0x${"1".repeat(64)}`)]],
  ])("%j has one meaning, and the others are offered", (text, on, value, others) => {
    const parsed = parseScalar(text, on);
    expect(parsed.value).toBe(value);
    expect(parsed.notice).toMatch(/binary|hex|decimal/);
    expect(parsed.others.map(({ name }) => name)).not.toContain(/read as (\w+)/.exec(parsed.notice)[1]);
    const offered = parsed.others.map((other) => parseScalar(other.text, on));
    expect(offered.map((each) => [each.value, each.notice])).toEqual(others.map((each) => [each, undefined]));
  });

  test("a leading zero that changes nothing gets no notice, and bits are read where nothing else fits", () => {
    expect(["07", "0", "0101", "0110b"].map((text) => parseScalar(text, toy))).toMatchObject(
      [7n, 0n, 5n, 6n].map((value) => ({ value, notice: undefined })),
    );
    expect(() => parseScalar("100", toy)).toThrow(/too wide.*0b in front/);
  });

  test.each([
    ["(8, 1)", /a point/],
    ["G", /a point/],
    ["z^3 + 1", /a polynomial/],
    ["B-163", /name of a curve/],
    ["1/2", /fraction/],
    ["(n-1)/2", /expression/],
    ["5 + 3", /expression/],
    ["key.pem", /name of a file/],
    ["https://example.org/#/ladder", /a link/],
    ["HzpcfpsAAAAAAAAAAAAAAA==", /Base64/],
    ["{0x12345678, 0x9abcdef0}", /words/],
    ["{0x00000001, 0x00000002}", /words/],
    ["static const uint32_t k[3] = {1, 2, 3};", /words/],
    ["let k: [u64; 2] = [0x01, 0x02];", /words/],
    ["1011 0110", /0b for binary/],
    ["to_unsigned(45, 4)", /declares 4 bits/],
    ["randint(1, n)", /a call of a function/],
    ["[1, 0, 1, 1]", /order/],
    ["8'hxx", /unknown.*bits/],
    ["(others => '0')", /aggregate/],
    ["102₂", /binary/],
    ["12₇", /base 7/],
    ["2^99999", /too large/],
    ["2^3 - 9", /negative/],
  ])("%j is refused by what it is", (text, cause) => expect(() => parseScalar(text, k163)).toThrow(cause));
});

describe("an element of a binary field", () => {
  test.each([
    ["g^4", 3n],
    ["g⁴", 3n],
    ["α¹⁴", 9n],
    ["\\alpha^{14}", 9n],
    ["alpha**14", 9n],
    ["beta^(14)", 9n],
    ["g^-1", 9n],
    ["g⁻¹", 9n],
    ["g^0", 1n],
    ["g", 2n],
    ["z^15", 1n],
    ["z^1000000", 7n],
    ["a^3 + a + 1", 11n],
    ["a + 1", 3n],
    ["w3 + w", 10n],
    ["z4^3 + z4 + 1", 11n],
    ["z4", 2n],
    ["$.1^14", 9n],
    ["F.1^14", 9n],
    ["F.fetch_int(9)", 9n],
    ["K.from_integer(0x9)", 9n],
    ["(z^3+1)", 9n],
    ["1*z^3 + 0*z^2 + 1", 9n],
    ["z^3 - 1", 9n],
    ["z^4 + z^3", 11n],
    ["0110", 6n],
    ["1001", 9n],
    ["(1001)", 9n],
    ["1001b", 9n],
    ["1001₂", 9n],
  ])("%j", (text, value) => {
    const parsed = parseElement(text, "a", toy);
    expect([parsed.value, parsed.notice]).toEqual([value, undefined]);
  });

  test("a power is repeated multiplication by z, in any field", () => {
    fc.assert(
      fc.property(fc.constantFrom(toy, byte, k163), fc.nat(600), (on, exponent) => {
        let power = 1n;
        for (let i = 0; i < exponent; i++) power = on.field.multiply(power, 2n);
        expect(parseElement(`z^${exponent}`, "a", on).value).toBe(power);
        expect(on.field.multiply(parseElement(`z^-${exponent}`, "a", on).value, power)).toBe(1n);
      }),
    );
  });

  test.each([
    ["a", 10n, 2n, /generator/],
    ["b", 11n, 2n, /generator/],
    ["0010", 10n, 2n, /binary/],
  ])("%j keeps its meaning, and the other is offered", (text, value, other, notice) => {
    const parsed = parseElement(text, "a", toy);
    expect(parsed).toMatchObject({ value, notice: expect.stringMatching(notice) });
    expect(parsed.others.map((each) => parseElement(each.text, "a", toy).value)).toEqual([other]);
  });

  test("bytes are read as AES writes them, and g is not taken for a generator in silence where z is none", () => {
    expect(["{57}", "0101 0111"].map((text) => parseElement(text, "a", byte).value)).toEqual([0x57n, 0x57n]);
    expect(parseElement("g^9", "a", byte).notice).toMatch(/only 51 of the 255/);
  });

  test("an operand is reduced only if there is a polynomial", () => {
    expect(parseOperand("g^4", "a", 4, 0x13n).value).toBe(3n);
    expect(() => parseOperand("g^4", "a", 4)).toThrow(/no field polynomial/);
  });

  test.each([
    ["g^2 + h", /two variables/],
    ["3 + 5", /expression/],
    ["-3", /binary field/],
    ["[1 0 0 1]", /coefficient/],
    ["2z + 1", /coefficient.*0 or 1/],
    ["(z + 1)(z + 1)", /Multiply it out/],
    ["(8, 1)", /a point/],
  ])("%j is refused by what it is", (text, cause) => expect(() => parseElement(text, "a", toy)).toThrow(cause));
});

describe("a point", () => {
  const [textbook, both] = [withCoefficients(toy, 3n, 1n), withCoefficients(toy, 3n, 4n)];
  const { x, y } = k163.subgroup.generator;
  const [hx, hy] = [padded(x, 42), padded(y, 42)];
  const array = (digits) => `{${digits.replace(/../g, "0x$&, ")}}`;

  test.each([
    ["(g^5, g^3)", textbook, 6n, 8n],
    ["(α⁵, α³)", textbook, 6n, 8n],
    ["(0110, 1000)", textbook, 6n, 8n],
    ["((0110), (1000))", textbook, 6n, 8n],
    ["(0110₂, 1000₂)", textbook, 6n, 8n],
    ["(a : a^3 + a^2 + a + 1 : 1)", toy, 2n, 15n],
    ["2P = (z^3, 1)", toy, 8n, 1n],
    ["E(z^3, 1)", toy, 8n, 1n],
    ["(2, -73)", p251, 2n, 178n],
    ["(−249, p - 73)", p251, 2n, 178n],
    ["(2, 73) mod 251", p251, 2n, 73n],
    ["(2 : 73 : 1) mod 251", p251, 2n, 73n],
    ["[2, 73] (mod 251)", p251, 2n, 73n],
    ["(2, -73) (mod 251)", p251, 2n, 178n],
    ["(2, -0x49)", p251, 2n, 178n],
    ["[Mod(2, 251), Mod(73, 251)]", p251, 2n, 73n],
    [hx + hy, k163, x, y],
    [`0x${padded(x, 41)}${padded(y, 41)}`, k163, x, y],
    [`04 ‖ ${hx} ‖ ${hy}`, k163, x, y],
    [`${hx} || ${hy}`, k163, x, y],
    [`pubkey = 04${hx}${hy}`, k163, x, y],
    [`uint8_t public_key[43] = ${array(`04${hx}${hy}`)};`, k163, x, y],
    [`const uint8_t pub_x[] = ${array(hx)};\nconst uint8_t pub_y[] = ${array(hy)};`, k163, x, y],
    [`localparam [162:0] GX = 163'h${hx}; // x\nlocalparam [162:0] GY = 163'h${hy};`, k163, x, y],
    [
      `constant xP : unsigned(167 downto 0) := x"${hx}";\nconstant yP : unsigned(167 downto 0) := x"${hy}";`,
      k163,
      x,
      y,
    ],
  ])("%j", (text, on, x, y) => {
    const parsed = parsePoint(text, on);
    expect([parsed.value, parsed.notice]).toEqual([{ x, y }, undefined]);
  });

  test.each([
    ["(0010, 0000)", /binary/],
    ["(a : 0 : 1)", /generator/],
  ])("%j keeps its meaning, and the other is offered", (text, notice) => {
    const parsed = parsePoint(text, both);
    expect(parsed).toMatchObject({ value: { x: 10n, y: 0n }, notice: expect.stringMatching(notice) });
    expect(parsed.others.map((each) => parsePoint(each.text, both).value)).toEqual([{ x: 2n, y: 0n }]);
  });

  test.each([
    ["(0110, 1001)", textbook, /not on the curve/],
    ["(2, -252)", p251, /out of range/],
    ["(g^2, 1)", p251, /prime field/],
    ["(Mod(2, 17), Mod(3, 17))", p251, /modulo 17/],
    ["(2, 3) mod 17", p251, /modulo 17/],
    ["-(2, 73)", p251, /arithmetic on points/],
    ["2(2, 73)", p251, /arithmetic on points/],
    ["(2, 73) + (2, 73)", p251, /arithmetic on points/],
    ["P-256", p256, /name of a curve/],
    ["public.pem", p256, /name of a file/],
  ])("%j is refused by its cause", (text, on, cause) => expect(() => parsePoint(text, on)).toThrow(cause));
});

test.each([
  ["100011011", 8, 0x11bn],
  ["1 0001 1011", 8, 0x11bn],
  ["(10011)₂", 4, 0x13n],
  ["10011b", 4, 0x13n],
  ["D^4+D^1+1", 4, 0x13n],
  ["\\alpha^4 + \\alpha + 1 = 0", 4, 0x13n],
  ["z^4 = z + 1", 4, 0x13n],
  ["x^4 - x - 1", 4, 0x13n],
  ["[1 1 1 1 1]", 4, 0x1fn],
  ["localparam [8:0] POLY = 9'h11b;", 8, 0x11bn],
  ["NIST K-163", 163, k163.field.modulus],
])("the field polynomial %j", (text, bits, value) => expect(parseModulus(text, bits).value).toBe(value));

test.each([
  ["[1 1 0 0 1]", /coefficients.*z\^4 \+ z\^3 \+ 1.*z\^4 \+ z \+ 1/],
  ["P-256", /prime/],
  ["z^-4 + 1", /negative/],
])("the field polynomial %j is refused by its cause", (text, cause) =>
  expect(() => parseModulus(text, 4)).toThrow(cause),
);

test.each([
  ["prime192v1", "P-192"],
  ["prime256v1", "P-256"],
  ["NID_X9_62_prime256v1", "P-256"],
  ["NIST P-256", "P-256"],
  ["nistp384", "P-384"],
  ["NIST521p", "P-521"],
  ["ansip224r1", "P-224"],
  ["ansit163k1", "K-163"],
  ["ansix9t163r2", "B-163"],
  ["Curve K-233", "K-233"],
  ["wap-wsg-idm-ecid-wtls3", "K-163"],
  ["1.3.132.0.15", "B-163"],
  ["1.3.132.0.1", "K-163"],
  ["sect163r1", undefined],
  ["secp256k1", "secp256k1"],
  ["Brainpool P256r1", "brainpoolP256r1"],
  ["curve25519", "Curve25519"],
  ["X25519", "Curve25519"],
  ["Ed25519", undefined],
  ["secp224k1", undefined],
  ["prime192v2", undefined],
  ["NIST", undefined],
])("the curve %j is %s", (name, wanted) => expect(findCurve(name)?.name).toBe(wanted));

test("a point that is off the curve may be so because g is another generator", () => {
  expect(() => parsePoint("(g^3, g^7)", curve("toy-8"))).toThrow(/not on the curve.* a different generator/);
});
