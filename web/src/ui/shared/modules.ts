import { moduleLoader } from "../../sim/run.ts";

const urls = import.meta.glob<string>("../../../../wasm/modules/*.wasm", {
  query: "?url",
  import: "default",
  eager: true,
});

export const loadModule = moduleLoader(async (name) => {
  const url = urls[`../../../../wasm/modules/${name}.wasm`];
  if (!url) throw new Error("it is not part of this site");
  const response = await fetch(url).catch(() => null);
  if (!response) throw new Error("the server could not be reached");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
});
