// The state of the page's prime field: the last good multiplication, its run, and the texts that are being typed.
import { createStore } from "zustand/vanilla";
import { interleavedMultipliers } from "../../cores/interleaved/design.ts";
import { type FieldStatus, readField, TYPING_PAUSE_MS } from "../../formats/field-status.ts";
import { isPrimeLink, type PrimeBench, readPrimeBench, writePrimeBench } from "../../formats/links/modmul.ts";
import { hex } from "../../formats/notation.ts";
import { parseElement } from "../../formats/values.ts";
import { type Curve, isToyField, primeCurves } from "../../math/curves.ts";
import { InputError } from "../../math/input-error.ts";
import type { PrimeField } from "../../math/prime-field.ts";
import { type Modmul, type ModmulRun, runModmul } from "../../sim/modmul.ts";
import { addressRewriter } from "../address.ts";
import { loadModule } from "../workers/modules.ts";

export type Factor = "x" | "y";
type Texts = Readonly<Record<Factor, string>>;
type Remarks = Partial<Record<Factor, FieldStatus>>;

/** The toy factors make both designs keep each of V, V − p and V − 2p at least once. */
function exampleOn(curve: Curve<PrimeField>): Pick<Modmul, "curve" | Factor> {
  const { x, y } = (!isToyField(curve.field) && curve.subgroup?.generator) || { x: 217n, y: 183n };
  return { curve, x, y };
}

const firstVisit: PrimeBench = {
  modmul: {
    design: interleavedMultipliers[0],
    ...exampleOn(primeCurves.find(({ field }) => isToyField(field)) as Curve<PrimeField>),
  },
  cycle: 0,
  tab: "fields",
  radix: "hex",
};

function textsOf({ curve, x, y }: Modmul): Texts {
  const text = isToyField(curve.field) ? String : hex;
  return { x: text(x), y: text(y) };
}

function read(texts: Texts, curve: Curve<PrimeField>): { remarks: Remarks; x: bigint | null; y: bigint | null } {
  const remarks: Remarks = {};
  const factor = (name: Factor): bigint | null =>
    readField(remarks, name, () => parseElement(texts[name], name.toUpperCase(), curve));
  return { remarks, x: factor("x"), y: factor("y") };
}

export interface PrimeBenchState {
  readonly shown: PrimeBench;
  /** The run before stays on the screen until the next is ready. */
  readonly run: ModmulRun | null;
  readonly texts: Texts;
  readonly remarks: Remarks;
  readonly problem: string | null;
  type(patch: Partial<Texts>): void;
  submit(): void;
  change(patch: Partial<Modmul>): void;
  /** Factors that are the user's own are kept if they fit. */
  changePrime(curve: Curve<PrimeField>): void;
  show(patch: Partial<Pick<PrimeBench, "tab" | "radix">>): void;
  goTo(cycle: number): void;
  follow(hash: string): void;
}

let typing: ReturnType<typeof setTimeout> | undefined;

export const primeBench = createStore<PrimeBenchState>((set, get) => {
  function open(shown: PrimeBench, texts = textsOf(shown.modmul), problem: string | null = null): void {
    clearTimeout(typing);
    const { modmul } = shown;
    set({ shown, texts, remarks: read(texts, modmul.curve).remarks, problem });
    const isWanted = (): boolean => get().shown.modmul === modmul;
    runModmul(modmul, loadModule).then(
      (run) => isWanted() && set({ run, shown: { ...get().shown, cycle: Math.min(get().shown.cycle, run.cycles) } }),
      (error: Error) => isWanted() && set({ run: null, problem: error.message }),
    );
  }

  return {
    shown: firstVisit,
    run: null,
    texts: textsOf(firstVisit.modmul),
    remarks: {},
    problem: null,

    type(patch) {
      set({ texts: { ...get().texts, ...patch } });
      clearTimeout(typing);
      typing = setTimeout(get().submit, TYPING_PAUSE_MS);
    },

    submit() {
      const { shown, texts } = get();
      const { remarks, x, y } = read(texts, shown.modmul.curve);
      if (x === null || y === null) set({ remarks });
      else open({ ...shown, modmul: { ...shown.modmul, x, y } }, texts);
    },

    change(patch) {
      const { shown, texts } = get();
      open({ ...shown, modmul: { ...shown.modmul, ...patch } }, "x" in patch ? undefined : texts);
    },

    changePrime(curve) {
      const { shown, texts } = get();
      const [old, example, typed] = [exampleOn(shown.modmul.curve), exampleOn(curve), read(texts, curve)];
      const own = (name: Factor): bigint | null => (shown.modmul[name] === old[name] ? null : typed[name]);
      const modmul = { ...shown.modmul, curve, x: own("x") ?? example.x, y: own("y") ?? example.y };
      const text = (name: Factor): string => (own(name) === null ? textsOf(modmul) : texts)[name];
      open({ ...shown, modmul, cycle: 0 }, { x: text("x"), y: text("y") });
    },

    show: (patch) => set({ shown: { ...get().shown, ...patch } }),

    goTo(cycle) {
      const { shown, run } = get();
      if (run) set({ shown: { ...shown, cycle: Math.max(0, Math.min(cycle, run.cycles)) } });
    },

    follow(hash) {
      try {
        open(readPrimeBench(hash) ?? get().shown);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        open(get().shown, undefined, `This link cannot be opened. ${error.message} Another product is shown instead.`);
      }
    },
  };
});

export const primeLink = (): string => writePrimeBench(primeBench.getState().shown);

export function mirrorPrimeAddress(signal: AbortSignal): void {
  const rewrite = addressRewriter(() => (!signal.aborted && isPrimeLink(location.hash) ? primeLink() : null));
  const follow = (): void => {
    if (isPrimeLink(location.hash)) primeBench.getState().follow(location.hash);
  };
  const stop = primeBench.subscribe(({ shown }, before) => shown !== before.shown && rewrite());
  signal.addEventListener("abort", stop);
  addEventListener("hashchange", follow, { signal });
  follow();
}
