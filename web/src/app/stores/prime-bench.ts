// The Multipliers page's prime field: a session whose position is the address, and the factors as they were typed.
import { createStore } from "zustand/vanilla";
import { wordsOf } from "../../cores/modular-multiplier/designs.ts";
import { type FieldStatus, readField } from "../../formats/field-status.ts";
import { type ModmulPosition, modmulAtStart, modmulLink } from "../../formats/links/modmul.ts";
import { parsePrimeCurve, takesModulus } from "../../formats/typed-modmul.ts";
import { parseElement } from "../../formats/values.ts";
import { type Curve, isToyField } from "../../math/curves.ts";
import { curveFrom } from "../../math/named-curves.ts";
import type { Modmul } from "../../sim/modmul.ts";
import { createLinkedStore } from "../linked-store.ts";
import { productRuns } from "../runs/product-run.ts";
import { createSession } from "../runs/session.ts";
import { scalarText } from "./ladder-form.ts";

type Factor = "x" | "y";
type FactorField = { readonly text: string; readonly value: bigint | null; readonly status: FieldStatus };
type Factors = Readonly<Record<Factor, FactorField>>;

/** Modulo 251, the toy factors make both designs keep each of V, V − p and V − 2p at least once. */
function exampleOn(curve: Curve): Omit<Modmul, "design"> {
  const { x, y } = (!isToyField(curve.field) && curve.subgroup?.generator) || { x: 217n, y: 183n };
  return { curve, x: x % curve.field.modulus, y: y % curve.field.modulus };
}

export const usualModulus = parsePrimeCurve("toy-p251");

export const primeBench = createLinkedStore<ModmulPosition>({
  name: "prime-bench",
  format: modmulLink,
  initial: () => modmulAtStart({ design: "interleaved-msb", ...exampleOn(usualModulus) }),
  instead: () => "Another product is shown instead.",
});

export const primeSession = createSession(primeBench, productRuns);

function readFactors(curve: Curve, textOf: (name: Factor) => string): Factors {
  const read = (name: Factor): FactorField => ({
    text: textOf(name),
    ...readField(() => parseElement(textOf(name), name.toUpperCase(), curve)),
  });
  return { x: read("x"), y: read("y") };
}

function factorsOf({ setup }: ModmulPosition): Factors {
  const curve = curveFrom(setup.curve);
  return readFactors(curve, (name) => scalarText(setup[name], curve));
}

export const factors = createStore<Factors>(() => factorsOf(primeBench.getState()));

primeBench.onOpen((position) => {
  primeSession.player.getState().pause();
  factors.setState(factorsOf(position));
});

export const isRefused = ({ x, y }: Factors): boolean => x.value === null || y.value === null;

export const changeSetup = (changes: Partial<Modmul>): void =>
  primeBench.setState(({ setup }) => ({ setup: { ...setup, ...changes } }));

export function editFactors(texts: Partial<Record<Factor, string>>): void {
  const curve = curveFrom(primeBench.getState().setup.curve);
  const { x, y } = readFactors(curve, (name) => texts[name] ?? factors.getState()[name].text);
  factors.setState({ x, y });
  if (x.value !== null && y.value !== null) changeSetup({ x: x.value, y: y.value });
}

const wordIfOffered = (design: string, { field }: Curve, word?: number): number | undefined =>
  wordsOf(design, field).find((offered) => offered === word);

/** Factors that are the user's own are kept if they fit. */
export function changePrime(curve: Curve, design = primeBench.getState().setup.design): void {
  const { setup } = primeBench.getState();
  const typed = readFactors(curve, (name) => factors.getState()[name].text);
  const isKept = (name: Factor): boolean =>
    typed[name].value !== null && setup[name] !== exampleOn(curveFrom(setup.curve))[name];
  const text = (name: Factor): string => (isKept(name) ? typed[name].text : scalarText(exampleOn(curve)[name], curve));
  const texts = { x: text("x"), y: text("y") };
  const word = wordIfOffered(design, curve, setup.word);
  primeBench.setState({ setup: { design, word, ...exampleOn(curve) }, cycle: 0 });
  editFactors(texts);
}

/** Keeps the modulus, if the design takes it. */
export function changeDesign(design: string): void {
  const curve = curveFrom(primeBench.getState().setup.curve);
  if (takesModulus(design, curve)) changeSetup({ design, word: undefined });
  else changePrime(usualModulus, design);
}
