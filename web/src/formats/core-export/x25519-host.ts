import type { Job } from "../../cores/core.ts";
import type { Design } from "../../cores/design.ts";
import { clockAndReset, donePort, type Host, input, output, startPort } from "./host.ts";
import { portTiming } from "./port-hosts.ts";

export function x25519Host(_: Design, { keyBits: bits }: Job): Host {
  return {
    ports: [
      ...clockAndReset,
      startPort,
      input("k_i", bits, "The key, which the core clamps"),
      input("u_i", bits, "The u of P. Its top bit is ignored, and the rest may be p or more."),
      donePort,
      output("u_o", bits, "The u of kP, below p. It is 0 for the point at infinity."),
    ],
    timing: `${portTiming("`u_o`. It holds", "k_i, u_i", "u_o     ")}

Bits 7 to 0 of each port are the first byte of the strings of RFC 7748. So a value written in hex, as the testbench has
them, shows those bytes in the opposite order. Every run takes the same number of cycles.`,
    inputLimit: "Any k and any u are taken. A u of low order gives 0, which a protocol may have to check for.",
    operands: ({ k, point }) => ({ k: { bits, value: k }, u: { bits, value: point.x } }),
    declarations: "",
    start: "k_i = v.k;\nu_i = v.u;\nstart_i = 1;\ntick();\nstart_i = 0;\nbegan = cycles;",
    read: "// The core gives u alone, and its top bit must be 0.\ninfinity = u_o[M];\nx = u_o[M-1:0];\ny = '0;",
  };
}
