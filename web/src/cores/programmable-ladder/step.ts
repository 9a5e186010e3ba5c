// The ladder step's formulas, one operation a line: the yardstick for every other schedule.
import { readProgram } from "./listing.ts";
import { type Coordinate, coordinates } from "./program.ts";
import { expressionsAlong, expressionText } from "./symbolic.ts";

export const serialSchedule = `T1 = XA * ZD
T2 = XD * ZA
T3 = T1 + T2
T4 = T1 * T2
ZA = T3^2
T5 = x * ZA
XA = T5 + T4
T6 = XD^2
T7 = ZD^2
ZD = T6 * T7
T8 = T6^2
T9 = T7^2
T10 = b * T9
XD = T8 + T10`;

export const serialProgram = readProgram(serialSchedule);

const outputs = expressionsAlong(serialProgram).at(-1);

export const wanted = Object.fromEntries(
  coordinates.map((name) => [name, expressionText(outputs?.[name])]),
) as Readonly<Record<Coordinate, string>>;
