// The bytes of a small WebAssembly module. The page's security policy forbids generated JavaScript.

export const op = {
  loop: 0x03,
  if: 0x04,
  end: 0x0b,
  br: 0x0c,
  return: 0x0f,
  call: 0x10,
  select: 0x1b,
  get: 0x20,
  set: 0x21,
  load: 0x29,
  loadByte: 0x2d,
  store: 0x37,
  storeHalf: 0x3e,
  int: 0x41,
  constant: 0x42,
  intEq: 0x46,
  eq: 0x51,
  lt: 0x54,
  intAdd: 0x6a,
  intAnd: 0x71,
  intOr: 0x72,
  ones: 0x7b,
  add: 0x7c,
  sub: 0x7d,
  mul: 0x7e,
  div: 0x80,
  and: 0x83,
  or: 0x84,
  xor: 0x85,
  shl: 0x86,
  shr: 0x88,
  wrap: 0xa7,
  extend: 0xad,
} as const;
const I32 = 0x7f;
export const I64 = 0x7e;
export const NO_RESULT = 0x40;

export class Code {
  readonly bytes: number[] = [];

  put(...bytes: number[]): this {
    this.bytes.push(...bytes);
    return this;
  }

  unsigned(value: number): this {
    let rest = value;
    for (; rest > 127; rest >>>= 7) this.bytes.push((rest & 127) | 128);
    this.bytes.push(rest);
    return this;
  }

  signed(value: bigint): this {
    let rest = value;
    for (; rest > 63n || rest < -64n; rest >>= 7n) this.bytes.push(Number(rest & 127n) | 128);
    this.bytes.push(Number(rest & 127n));
    return this;
  }

  int(value: number): this {
    return this.put(op.int).signed(BigInt(value));
  }

  /** A load or a store, at this offset from the address on the stack. */
  memory(opcode: number, offset: number): this {
    return this.put(opcode, 0).unsigned(offset);
  }

  load(address: number): this {
    return this.put(op.int, 0).memory(op.load, address);
  }

  /** With its length in front. */
  sized({ bytes }: Code): this {
    this.unsigned(bytes.length);
    for (const byte of bytes) this.bytes.push(byte);
    return this;
  }

  name(text: string): this {
    return this.put(text.length, ...Array.from(text, (letter) => letter.charCodeAt(0)));
  }
}

export function bodyOf(code: Code, locals = 0, type = I32): Code {
  const body = new Code().put(1).unsigned(locals).put(type);
  for (const byte of code.bytes) body.bytes.push(byte);
  return body.put(op.end);
}

const signatures = {
  plain: [0x60, 0, 0],
  count: [0x60, 0, 1, I32],
  sample: [0x60, 1, I32, 0],
  record: [0x60, 4, I32, I32, I32, I32, 1, I32],
};

interface Func {
  readonly body: Code;
  readonly signature?: keyof typeof signatures;
  readonly name?: string;
}

/** It imports its memory, and the plain functions that are named. Those come first in the numbering. */
export function moduleOf(imports: readonly string[], functions: readonly Func[]): Uint8Array<ArrayBuffer> {
  const module = new Code().put(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);
  function section<Item>(id: number, items: readonly Item[], write: (code: Code, item: Item) => void): void {
    const code = new Code().unsigned(items.length);
    for (const item of items) write(code, item);
    module.put(id).sized(code);
  }
  section(1, Object.values(signatures), (code, signature) => code.put(...signature));
  section(2, ["memory", ...imports], (code, name) =>
    code
      .name("design")
      .name(name)
      .put(...(name === "memory" ? [2, 0, 1] : [0, 0])),
  );
  section(3, functions, (code, { signature = "plain" }) => code.put(Object.keys(signatures).indexOf(signature)));
  const exported = functions.flatMap(({ name }, i) => (name ? { name, index: imports.length + i } : []));
  section(7, exported, (code, { name, index }) => code.name(name).put(0).unsigned(index));
  section(10, functions, (code, { body }) => code.sized(body));
  return new Uint8Array(module.bytes);
}
