import { type Command, Option } from "commander";
import { defences } from "../cores/protected-ladder/design.ts";

/** The flags that `curveOfParts` reads. */
export const withCurveOptions = (command: Command): Command =>
  command
    .option("--curve <text>", "a name such as B-163, or an equation such as 'y^2 = x^3 + 2x + 2 mod 17'")
    .option("--prime <p>", "in place of --curve: the prime of y^2 = x^3 + ax + b")
    .option("--poly <text>", "in place of --curve: the field polynomial of y^2 + xy = x^3 + ax^2 + b")
    .option("--a <text>", "the coefficient a")
    .option("--b <text>", "the coefficient b");

export const defendFlag = (): Option =>
  new Option(
    "--defend <list>",
    `for protected-ladder: all, or some of ${defences.join(", ")}; may be repeated`,
  ).argParser((more, earlier?: string) => (earlier ? `${earlier},${more}` : more));
