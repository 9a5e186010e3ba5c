import { Dices, Pencil } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { useStore } from "zustand";
import { scalarText } from "../../../../app/stores/ladder-form.ts";
import {
  changeDesign,
  changePrime,
  changeSetup,
  editFactors,
  factors,
  primeBench,
  usualModulus,
} from "../../../../app/stores/prime-bench.ts";
import { modularMultipliers, wordsOf } from "../../../../cores/modular-multiplier/designs.ts";
import { usualWord } from "../../../../cores/montgomery/design.ts";
import type { ModmulPosition } from "../../../../formats/links/modmul.ts";
import { formatValue, shapeOf, shorten } from "../../../../formats/notation.ts";
import {
  modulusCurves,
  parseModulusFor,
  parseMultiplier,
  parsePrimeCurve,
  takesModulus,
} from "../../../../formats/typed-modmul.ts";
import { randomBits } from "../../../../math/bits.ts";
import { isToyField } from "../../../../math/curves.ts";
import { isPrime } from "../../../../math/primes.ts";
import { Button } from "../../../kit/Button.tsx";
import { FoldedInputs } from "../../../kit/FoldedInputs.tsx";
import { Prose } from "../../../kit/Maths.tsx";
import { Popover } from "../../../kit/Popover.tsx";
import { Select } from "../../../kit/Select.tsx";
import { TextField } from "../../../kit/TextField.tsx";
import { ValueField } from "../../../kit/ValueField.tsx";
import { FieldSwitch } from "../FieldSwitch.tsx";

function primeTitle(name: string): string {
  const { field, subgroup } = parsePrimeCurve(name);
  return isToyField(field) || !subgroup ? `p = ${shorten(`${field.modulus}`, 15)}` : `p of ${name}`;
}

/** As prose. */
export function factorsText({ setup, view }: ModmulPosition): string {
  const { field, name } = parsePrimeCurve(setup.curve.name);
  const text = (value: bigint): string => shorten(formatValue(value, shapeOf(field), view.radix), 13);
  return `$X$ = ${text(setup.x)}, $Y$ = ${text(setup.y)}, $p$${primeTitle(name).slice(1)}`;
}

function OwnPrime({ design, name }: { design: string; name: string }): ReactElement {
  return (
    <ValueField
      name="p"
      label={parseMultiplier(design).order ? "A prime from 5 to 65,521" : "Any odd number of up to 521 bits"}
      value={name}
      write={(shown) => `${parsePrimeCurve(shown).field.modulus}`}
      parse={(text) => {
        const { name: value, field } = parseModulusFor(design, text);
        return { value, echo: `${field.bits} bits${isPrime(field.modulus) ? "" : ", and not prime"}` };
      }}
      onChange={(typed) => changePrime(parsePrimeCurve(typed))}
    />
  );
}

export function Factors(): ReactElement {
  const { design, word, curve: data } = useStore(primeBench, (state) => state.setup);
  const { x, y } = useStore(factors);
  const summary = useStore(primeBench, factorsText);
  const curve = useMemo(() => parsePrimeCurve(data.name), [data.name]);
  const words = wordsOf(design, curve.field);
  const offered = useMemo(() => modulusCurves.filter((each) => takesModulus(design, each)), [design]);
  const refusing = useMemo(
    () => modularMultipliers.map(({ id }) => id).filter((id) => !takesModulus(id, curve)),
    [curve],
  );
  // The spare bits make the remainder as good as uniform.
  const random = (): string => scalarText(curve.field.reduce(randomBits(curve.field.bits + 64)), curve);
  return (
    <FoldedInputs summary={<Prose>{summary}</Prose>}>
      <section className="setup multiplier-inputs" aria-label="Multiplier">
        <FieldSwitch field="prime" />
        <div className="entry">
          <Select
            label="Design"
            value={design}
            options={modularMultipliers.map(({ id }) => id)}
            text={(id) =>
              `${parseMultiplier(id).title}${refusing.includes(id) ? `, with p = ${usualModulus.field.modulus}` : ""}`
            }
            onChange={changeDesign}
          />
          {words.length > 0 && (
            <Select
              label="Word"
              value={`${word ?? usualWord(curve.field.bits)}`}
              options={words.map(String)}
              text={(bits) => `${bits}-bit words`}
              onChange={(bits) => changeSetup({ word: Number(bits) })}
            />
          )}
          <Select
            label="Prime"
            value={curve.name}
            options={[...new Set([...offered, curve].map(({ name }) => name))]}
            text={primeTitle}
            onChange={(name) => changePrime(parsePrimeCurve(name))}
          />
          <Popover
            heading={parseMultiplier(design).order ? "Your own prime" : "Your own modulus"}
            aria-label="Type a prime"
            title="Type a prime"
            content={() => (
              <div className="own-modulus">
                <OwnPrime design={design} name={curve.name} />
              </div>
            )}
          >
            <Pencil />
          </Popover>
        </div>
        <TextField name="x" label="$X$" {...x} onChange={(text) => editFactors({ x: text })} />
        <TextField name="y" label="$Y$" {...y} onChange={(text) => editFactors({ y: text })}>
          <Button label="Random X and Y" onClick={() => editFactors({ x: random(), y: random() })}>
            <Dices />
          </Button>
        </TextField>
      </section>
    </FoldedInputs>
  );
}
