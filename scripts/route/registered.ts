// nextpnr times only paths between registers, so every port of a design gets one.
import type { Net } from "../synth/cells.ts";
import type { YosysModule } from "../synth/netlist.ts";
import type { YosysCell } from "./netlist.ts";

const isClock = (port: string): boolean => port === "clk" || port === "clk_i";

const flipFlop = (clock: Net, from: Net, to: Net): YosysCell => ({
  type: "TRELLIS_FF",
  parameters: { CEMUX: "1 ", CLKMUX: "CLK", GSR: "DISABLED", LSRMUX: "LSR", REGSET: "RESET" },
  port_directions: { CLK: "input", DI: "input", LSR: "input", Q: "output" },
  connections: { CLK: [clock], DI: [from], LSR: ["0"], Q: [to] },
});

export interface Registered {
  readonly ports: YosysModule["ports"];
  /** The design's own cells, and then the ports' registers. */
  readonly cells: readonly YosysCell[];
  readonly portRegisters: number;
}

/** They are added after mapping, so that the LUTs are the design's alone. Unused and constant bits get none. */
export function registered(module: YosysModule): Registered {
  const cells = Object.values(module.cells);
  const used = new Set(cells.flatMap(({ connections }) => Object.values(connections).flat()));
  const nets = [...used, ...Object.values(module.ports).flatMap(({ bits }) => bits)];
  let last = nets.reduce<number>((most, net) => Math.max(most, Number(net) || 0), 1);
  const clock = Object.entries(module.ports).find(([name]) => isClock(name))?.[1].bits[0] ?? ++last;

  const registers: YosysCell[] = [];
  const ports: Record<string, YosysModule["ports"][string]> = { clk: { direction: "input", bits: [clock] } };
  for (const [name, { direction, bits }] of Object.entries(module.ports)) {
    if (isClock(name)) continue;
    const outside = bits
      .filter((net) => typeof net === "number" && used.has(net))
      .map((net) => {
        const pin = ++last;
        registers.push(direction === "input" ? flipFlop(clock, pin, net) : flipFlop(clock, net, pin));
        return pin;
      });
    if (outside.length > 0) ports[name] = { direction, bits: outside };
  }
  return { ports, cells: [...cells, ...registers], portRegisters: registers.length };
}

/** Cell i is named `c` and i. Nothing else is named, so that no path or line number can change the placement. */
export function routerInput({ ports, cells }: Registered, fillers: readonly [string, object][] = []): string {
  const named = cells.map(({ type, parameters, port_directions, connections }, i) => [
    `c${i}`,
    { type, parameters, port_directions, connections },
  ]);
  return JSON.stringify({
    modules: { top: { ports, cells: Object.fromEntries([...named, ...fillers]), netnames: {} } },
  });
}
