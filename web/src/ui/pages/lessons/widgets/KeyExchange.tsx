import "./widgets.css";
import { Dices } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { curve as curveNamed } from "../../../../app/facts/index.ts";
import {
  type Computation,
  type Exchange,
  exchange,
  parsePrivateKey,
  parties,
  searchForKey,
} from "../../../../app/facts/key-exchange.ts";
import { designById } from "../../../../cores/designs.ts";
import { type FieldStatus, readField, TYPING_PAUSE_MS } from "../../../../formats/field-status.ts";
import { count, hex, plural, shapeOf } from "../../../../formats/notation.ts";
import { samePoint } from "../../../../math/affine.ts";
import { bitLength } from "../../../../math/bits.ts";
import { type Curve, isToyField, randomScalar } from "../../../../math/curves.ts";
import { Prose } from "../../../kit/Maths.tsx";
import { TextField } from "../../../kit/TextField.tsx";
import { Verdict } from "../../../kit/Verdict.tsx";
import { Value } from "../../../views/Value.tsx";
import { Failure } from "../parts/Fact.tsx";
import { Open } from "../parts/Open.tsx";
import { useFound, withOracle } from "../use-found.ts";

const EVE_TRIES = 500;

/** By curve, so that a visit to the simulator and back keeps the student's keys. */
const typedKeys = new Map<string, readonly string[]>();

function Computed({
  title,
  whose,
  curve,
  done,
}: {
  title: string;
  whose: string;
  curve: Curve;
  done?: Computation;
}): ReactElement {
  const result = done?.summary.result;
  return (
    <div className="computed">
      <p className="note">
        <Prose>{title}</Prose>
      </p>
      {done && result && (
        <>
          <p>
            (<Value value={result.x} shape={shapeOf(curve.field)} title={`x of ${whose}`} />,{" "}
            <Value value={result.y} shape={shapeOf(curve.field)} title={`y of ${whose}`} />){" "}
            <Verdict agrees={done.summary.agrees} />{" "}
            <span className="note">{plural(done.summary.cycles, "cycle")}</span>
          </p>
          <Open run={done.example}>
            Step through {whose} on {curve.name}
          </Open>
        </>
      )}
    </div>
  );
}

function Outcome({ curve, done: { publicKeys, secrets } }: { curve: Curve; done: Exchange }): ReactElement {
  const [found, setFound] = useState<number | null>();
  const [alice = null, bob = null] = secrets.map(({ summary }) => summary.result);
  const agree = samePoint(alice, bob);
  return (
    <>
      <p className="result" data-testid="agreement">
        <Verdict agrees={agree} /> {agree ? "Both cores arrived at the same point." : "The cores disagree."}
      </p>
      <div className="row">
        <button
          type="button"
          className="button"
          onClick={() => setFound(searchForKey(curve, publicKeys[0]?.summary.result ?? null, EVE_TRIES))}
        >
          Let Eve search for Alice’s key
        </button>
        <p role="status">
          {found && `She tried G, 2G, 3G and so on, and met Alice’s public key at ${found}G. The secret is hers too.`}
          {found === null && (
            <Prose>{`She gave up after ${count(EVE_TRIES)} keys, out of about $2^{${bitLength(curve.subgroup?.order ?? 0n) - 1}}$.`}</Prose>
          )}
        </p>
      </div>
    </>
  );
}

export function KeyExchange({ curve: name, alice, bob }: { curve: string; alice: string; bob: string }): ReactElement {
  const curve = curveNamed(name);
  const [texts, setTexts] = useState(typedKeys.get(name) ?? [alice, bob]);
  const [settled, setSettled] = useState(texts);
  useEffect(() => {
    typedKeys.set(name, texts);
    const pause = setTimeout(() => setSettled(texts), TYPING_PAUSE_MS);
    return () => clearTimeout(pause);
  }, [name, texts]);

  const remarks: Record<string, FieldStatus> = {};
  const keys = settled.flatMap(
    (text, party) => readField(remarks, `${party}`, () => parsePrivateKey(text, curve)) ?? [],
  );
  const { value: done, ...trouble } = useFound(
    async () => (keys.length === parties.length ? withOracle((oracle) => exchange(oracle, curve, keys)) : null),
    [settled],
  );
  const type = (party: number, text: string): void => setTexts(texts.with(party, text));
  const randomKey = (): string => (isToyField(curve.field) ? String : hex)(randomScalar(curve));

  return (
    <section
      className="widget exchange"
      aria-label={`Key exchange on ${name}`}
      aria-busy={done === undefined && !trouble.error}
    >
      <div className="pair">
        {parties.map(({ name: who, design }, party) => {
          const [own, other] = [who.charAt(0), parties[1 - party]?.name.charAt(0)];
          return (
            <fieldset key={who}>
              <legend>
                <strong>{who}</strong>{" "}
                <span className="note">
                  {designById(design).title}, {name}
                </span>
              </legend>
              <TextField
                name="private"
                label={`Private $k_{${own}}$`}
                text={texts[party] ?? ""}
                remark={remarks[party]}
                onType={(text) => type(party, text)}
                onEnter={() => setSettled(texts)}
              >
                <button
                  type="button"
                  className="button"
                  aria-label={`A random key for ${who}`}
                  title="A random key"
                  onClick={() => type(party, randomKey())}
                >
                  <Dices />
                </button>
              </TextField>
              <Computed
                title={`Sends $${own} = k_{${own}}·G$, which Eve sees`}
                whose={`${who}’s public key`}
                curve={curve}
                done={done?.publicKeys[party]}
              />
              <Computed
                title={`Receives $${other}$, and keeps $k_{${own}}·${other}$ secret`}
                whose={`${who}’s secret`}
                curve={curve}
                done={done?.secrets[party]}
              />
            </fieldset>
          );
        })}
      </div>
      <Failure {...trouble} />
      <div className="ends">{done && <Outcome curve={curve} done={done} />}</div>
    </section>
  );
}
