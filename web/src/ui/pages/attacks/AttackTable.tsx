import { Dices, Eraser, LockOpen, Play, Shield } from "lucide-react";
import type { ReactElement } from "react";
import { type AttackId, attackIds, attacks } from "../../../analysis/attacks/catalogue.ts";
import { anotherSeed } from "../../../analysis/puzzles.ts";
import { scrollToElement } from "../../../app/scroll.ts";
import { attackLab, chooseAttack } from "../../../app/stores/attacks.ts";
import { builds } from "../../../cores/protected-ladder/builds.ts";
import type { Defence } from "../../../cores/protected-ladder/design.ts";
import { defencesTitle } from "../../../formats/defence-text.ts";
import { outcomeText } from "../../../formats/finding-text.ts";
import type { AttackChoice } from "../../../formats/links/attacks.ts";
import { Button } from "../../kit/Button.tsx";
import { Sideways } from "../../kit/Sideways.tsx";
import { COST_NOTE, useDefenceCosts } from "../../views/attack/use-defence-costs.ts";
import { cellName, cells, useOutcomes } from "./use-attack.ts";

function choose(attack: AttackId, defences: readonly Defence[]): void {
  chooseAttack(attack, defences);
  scrollToElement(document.querySelector(".attack-panel"), "nearest");
}

interface OutcomeProps {
  readonly attack: AttackId;
  readonly isBroken: boolean;
  /** With other settings than the table's, a failure may be the attacker's fault, and no credit to a defence. */
  readonly isTrial?: boolean;
}

export function Outcome({ attack, isBroken, isTrial }: OutcomeProps): ReactElement {
  if (isTrial && !isBroken) return <strong className="attack-outcome">The attack fails</strong>;
  return (
    <strong className="attack-outcome" data-broken={isBroken}>
      {isBroken ? <LockOpen /> : <Shield />}
      {outcomeText(attack, isBroken)}
    </strong>
  );
}

export function AttackTable({ choice }: { choice: AttackChoice }): ReactElement {
  const { seed } = choice;
  const [outcomes, save] = useOutcomes(seed);
  const costOf = useDefenceCosts();
  const current = choice.attack && cellName(choice.attack, choice.defences);
  const done = cells.filter((cell) => outcomes[cell] !== undefined);

  function clear(): void {
    chooseAttack(null, []);
    save(Object.fromEntries(done.map((cell) => [cell, undefined])));
  }

  return (
    <>
      <Sideways>
        <table className="attack-table" aria-label="Attacks against defences">
          <thead>
            <tr>
              <th scope="col">Attack</th>
              {builds.map(({ id, on }) => (
                <th key={id} scope="col">
                  {defencesTitle(on)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {attackIds.map((attack) => (
              <tr key={attack}>
                <th scope="row">{attacks[attack].title}</th>
                {builds.map(({ id, on }) => {
                  const isBroken = outcomes[cellName(attack, on)];
                  const state = isBroken === undefined ? "Run" : outcomeText(attack, isBroken);
                  return (
                    <td key={id}>
                      <button
                        type="button"
                        data-broken={isBroken}
                        aria-current={current === cellName(attack, on)}
                        aria-label={`${attacks[attack].title} against ${defencesTitle(on)}: ${state}`}
                        onClick={() => choose(attack, on)}
                      >
                        {isBroken === undefined ? (
                          <>
                            <Play /> Run
                          </>
                        ) : (
                          <Outcome attack={attack} isBroken={isBroken} />
                        )}
                      </button>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
          <tfoot>
            {(["cycles", "luts"] as const).map((measure) => (
              <tr key={measure}>
                <th scope="row">{measure === "luts" ? "Cost in LUTs" : "Cost in cycles"}</th>
                {builds.map((build) => (
                  <td key={build.id}>{costOf(build)[measure]}</td>
                ))}
              </tr>
            ))}
          </tfoot>
        </table>
      </Sideways>
      <p className="note">{COST_NOTE}</p>
      <div className="row table-actions">
        <span data-testid="filled">
          {done.length} of {cells.length} cells run
        </span>
        <Button disabled={done.length === 0} onClick={clear}>
          <Eraser /> Clear
        </Button>
        <Button onClick={() => attackLab.setState((now) => ({ seed: anotherSeed(now.seed), bit: null }))}>
          <Dices /> Another key <span className="note">(seed {seed})</span>
        </Button>
      </div>
    </>
  );
}
