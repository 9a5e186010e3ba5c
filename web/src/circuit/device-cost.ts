// A multiplier's cost on either device.
import fit from "../../../content/routing/estimator.json" with { type: "json" };
import { type Circuit, countsOf } from "./circuit.ts";
import { type Cost, costOf, countedCost } from "./cost.ts";
import { type Device, ECP5, lutInputs } from "./device.ts";
import { estimateRouted, profileOf } from "./estimator.ts";
import { routingOf } from "./routed-multipliers.ts";

/** On the ECP5, what was measured of this very design takes the place of an estimate. */
export function costOn(device: Device, circuit: Circuit): Cost {
  if (device !== ECP5) return costOf(circuit);
  const counts = countsOf(circuit);
  const routing = routingOf(circuit.design);
  const measured = routing && { luts: routing.luts, lutLevels: routing.lutLevels, routing };
  const timing =
    routing?.outcome === "routed"
      ? { luts: routing.luts, lutLevels: routing.lutLevels, periodNs: routing.periodNs }
      : estimateRouted(profileOf(circuit, counts, lutInputs[device]), fit);
  return countedCost(circuit, counts, { ...timing, ...measured });
}
