import { setTimeout } from "node:timers/promises";

const DELIVERY_MS = 50;

/**
 * Hands on a signal that was caught to stop Yosys. It ends the process as usual, unless a command listens for it,
 * to keep what is done. Then this throws.
 */
export async function passOn(signal: NodeJS.Signals): Promise<never> {
  // On Windows, to send a signal is to kill, so the listeners are called directly.
  if (!process.emit(signal, signal)) process.kill(process.pid, signal);
  await setTimeout(DELIVERY_MS);
  throw new Error("Yosys was interrupted.");
}
