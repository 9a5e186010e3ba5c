// A die is fetched only when it is looked at.
import type { Die } from "../circuit/die.ts";
import { fetchBytes } from "./fetching.ts";

const urls = import.meta.glob<string>("./*.json", {
  base: "../../../content/routing/dies",
  query: "?url",
  import: "default",
  eager: true,
});

export async function loadDie(name: string, signal: AbortSignal): Promise<Die> {
  try {
    return JSON.parse(new TextDecoder().decode(await fetchBytes(urls[`./${name}.json`] as string, { signal })));
  } catch (error) {
    const reason = error instanceof SyntaxError ? "the server sent something else" : (error as Error).message;
    throw new Error(`The picture of the chip could not be loaded: ${reason}.`);
  }
}
