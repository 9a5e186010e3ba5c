import { expose } from "comlink";
import { loadModule } from "../../shared/modules.ts";
import { Engine } from "./engine.ts";

expose(new Engine(loadModule));
