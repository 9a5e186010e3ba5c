import "./defences.css";
import { ChevronDown, Dices } from "lucide-react";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { anotherSeed } from "../../../../analysis/puzzles.ts";
import { editForm, ladderForm } from "../../../../app/stores/ladder.ts";
import { type Form, withOption } from "../../../../app/stores/ladder-form.ts";
import { type Build, builds } from "../../../../cores/protected-ladder/builds.ts";
import {
  type Defence,
  defences,
  readDefences,
  readSeed,
  seedOption,
} from "../../../../cores/protected-ladder/design.ts";
import { defenceTexts, toggled } from "../../../../formats/defence-text.ts";
import { attackLink } from "../../../../formats/links/attacks.ts";
import { Button } from "../../../kit/Button.tsx";
import { Checkbox } from "../../../kit/Checkbox.tsx";
import { Paragraph } from "../../../kit/Maths.tsx";
import { Popover } from "../../../kit/Popover.tsx";
import { ValueField } from "../../../kit/ValueField.tsx";
import { COST_NOTE, useDefenceCosts } from "../../../views/attack/use-defence-costs.ts";

const defencesIn = ({ options }: Form): Defence[] => readDefences(`${options.defend ?? ""}`);
const seedIn = ({ options }: Form): number => Number(options.seed ?? seedOption.standard);
const setSeed = (next: (seed: number) => number): void =>
  editForm((form) => withOption(form, "seed", `${next(seedIn(form))}`));

function Switches({ form }: { form: Form }): ReactElement {
  const on = defencesIn(form);
  const costOf = useDefenceCosts();
  const choose = (defence: Defence, isOn: boolean): void =>
    editForm((now) => withOption(now, "defend", toggled(defencesIn(now), defence, isOn).join()));
  return (
    <div className="defences">
      {defences.map((defence, i) => {
        const { cycles, luts } = costOf(builds[i + 1] as Build);
        return (
          <div key={defence}>
            <div className="row spread">
              <Checkbox checked={on.includes(defence)} onChange={(isOn) => choose(defence, isOn)}>
                <strong>{defenceTexts[defence].title}</strong>
              </Checkbox>
              <span className="note">
                On B-163: {cycles} cycles, {luts} LUTs
              </span>
            </div>
            <Paragraph className="note">{defenceTexts[defence].about}</Paragraph>
          </div>
        );
      })}
      <ValueField
        name="seed"
        label="Seed"
        value={seedIn(form)}
        write={String}
        parse={(text) => ({ value: readSeed(text), echo: "It decides the random values, so that a link replays." })}
        onChange={(seed) => setSeed(() => seed)}
      >
        <Button label="Other random values" onClick={() => setSeed(anotherSeed)}>
          <Dices />
        </Button>
      </ValueField>
      <p className="note">
        {COST_NOTE} <a href={attackLink({ defences: on })}>Attack these defences</a>
      </p>
    </div>
  );
}

export default function Defences(): ReactElement {
  const form = useStore(ladderForm, (state) => state.form);
  return (
    <Popover heading="Defences" content={() => <Switches form={form} />}>
      Defences: {defencesIn(form).length} of {defences.length} <ChevronDown />
    </Popover>
  );
}
