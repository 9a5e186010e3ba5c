import { type ReactElement, useSyncExternalStore } from "react";
import { puzzles } from "../../../analysis/puzzles.ts";
import { writeAddress } from "../../../app/address.ts";
import { Fields, writeFields } from "../../../formats/links/link-format.ts";
import { InputError } from "../../../math/input-error.ts";
import { Header, type HelpText } from "../../shell/Header.tsx";
import { onHashChange, routes } from "../../shell/routes.ts";
import { type Choice, LeakageChallenge } from "../../views/puzzle/LeakageChallenge.tsx";

const VERSION = "1";

const help: HelpText = {
  paragraphs: [
    "A chip draws power when its bits change. Each bar counts the bits that changed in one clock cycle of the real hardware design, in its registers and at its units’ outputs. That is a model of power, not a measurement.",
    "The hidden key follows from the seed, so a link gives a whole class the same puzzle. Anyone who reads the page’s code can compute it, so this is an exercise and no exam.",
  ],
  keys: [],
};

function readChoice(hash: string): Partial<Choice> & { problem?: string } {
  try {
    const fields = Fields.of(hash, [routes.Leakage], VERSION);
    const puzzle = fields?.oneOf(
      "puzzle",
      puzzles.map(({ id }) => id),
    );
    return { puzzle, seed: Number(fields?.matching("seed", /^\d{1,6}$/) ?? 1) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problem: `This link cannot be opened. ${error.message} The first puzzle is shown instead.` };
  }
}

const mirror = (choice: Choice): void =>
  writeAddress(writeFields(routes.Leakage, VERSION, Object.entries(choice)), "replace");

export function LeakagePage(): ReactElement {
  const hash = useSyncExternalStore(onHashChange, () => location.hash);
  const { problem, ...choice } = readChoice(hash);
  return (
    <>
      <Header page="Leakage" help={help}>
        The leakage lab: read a secret key off the hardware’s power.
      </Header>
      <main className="page leakage-page">
        {problem && (
          <p className="message" data-kind="error" role="alert">
            {problem}
          </p>
        )}
        <LeakageChallenge key={hash} {...choice} onChange={mirror} />
        <p className="note">
          Constant time is not constant power, and none of these designs defends against a probe. NIST has deprecated
          its binary curves for new use. This tool is not for real secrets: a shared link to the Ladder contains the
          key.
        </p>
      </main>
    </>
  );
}
