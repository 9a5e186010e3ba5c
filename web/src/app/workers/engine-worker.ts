import { expose, transfer } from "comlink";
import { moduleLoader } from "../../sim/run.ts";
import type { WindowData } from "../../sim/trace.ts";
import { Engine } from "./engine.ts";
import { moduleBytes } from "./modules.ts";

class WorkerEngine extends Engine {
  // A window is megabytes, so it is handed over and not copied.
  override window(id: number, from: number, to: number): WindowData {
    const data = super.window(id, from, to);
    return transfer(data, [data.rtl.buffer, data.model.buffer]);
  }
}

expose(new WorkerEngine(moduleLoader(moduleBytes)));
