import { expose, type Remote, releaseProxy } from "comlink";
import { moduleLoader } from "../../../sim/run.ts";
import { Engine } from "./engine.ts";

const urls = import.meta.glob<string>("../../../../../wasm/modules/*.wasm", {
  query: "?url",
  import: "default",
  eager: true,
});

const load = moduleLoader(async (name) => {
  const url = urls[`../../../../../wasm/modules/${name}.wasm`];
  if (!url) throw new Error("it is not part of this site");
  const response = await fetch(url).catch(() => null);
  if (!response) throw new Error("the server could not be reached");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
});

class WorkerEngine extends Engine {
  // A callback from the page holds a message port open until it is released.
  override start(...[id, setup, onProgress]: Parameters<Engine["start"]>): ReturnType<Engine["start"]> {
    return super.start(id, setup, onProgress).finally(() => (onProgress as unknown as Remote<object>)[releaseProxy]());
  }
}

expose(new WorkerEngine(load));
