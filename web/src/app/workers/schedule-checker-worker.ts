import { expose } from "comlink";
import { ScheduleChecker } from "./schedule-checker.ts";

expose(new ScheduleChecker());
