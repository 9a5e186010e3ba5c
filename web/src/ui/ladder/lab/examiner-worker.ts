import { expose } from "comlink";
import { Examiner } from "./examiner.ts";

expose(new Examiner());
