// The Multipliers page's state: the last good workbench, and the texts that are being typed.
import { createStore } from "zustand/vanilla";
import type { Architecture } from "../../circuit/design.ts";
import { plansAlong } from "../../circuit/plan.ts";
import { architectureFrom, recipeOf } from "../../circuit/plan-settings.ts";
import { architectureText, parseArchitecture } from "../../circuit/plan-text.ts";
import { type FieldStatus, readField, TYPING_PAUSE_MS } from "../../formats/field-status.ts";
import { isPrimeLink } from "../../formats/links/modmul.ts";
import { readWorkbench, type Workbench, workbenchOn, writeWorkbench } from "../../formats/links/workbench.ts";
import { modulusText, parseModulus, usualModulus } from "../../formats/modulus.ts";
import { designOf, parseBits, type Spec, specKey } from "../../formats/multiplier-spec.ts";
import { hex, plural } from "../../formats/notation.ts";
import { parseOperand } from "../../formats/values.ts";
import { InputError } from "../../math/input-error.ts";
import { currentPage } from "../../ui/shell/routes.ts";
import { addressRewriter, writeAddress } from "../address.ts";
import { bench } from "../workers/clients.ts";

export type Field = "bits" | "plan" | "poly" | "a" | "b";
type Texts = Readonly<Record<Field, string>>;

/** Operands and rivals for a user who has not chosen their own. They follow the width. */
function examplesAt(bits: number): Pick<Workbench, "a" | "b" | "pins"> {
  const filled = (digits: string): bigint => BigInt.asUintN(bits, BigInt(`0x${digits.repeat(7)}`));
  return {
    a: filled("3f0eba16286a2d57ea0991168d4994637e8343e3b"),
    b: filled("20a601907b8c953ca1481eb10512f78744a3205ed"),
    pins: ["schoolbook", "karatsuba/1", "iterative@4(refined/11)"].map((plan) => ({
      bits,
      plan,
      padded: false,
      modulus: null,
    })),
  };
}

const firstVisit: Workbench = {
  ...workbenchOn({ bits: 163, plan: "karatsuba/41", padded: false, modulus: null }, 0n, 0n),
  ...examplesAt(163),
};

const textsOf = ({ spec, a, b }: Workbench): Texts => ({
  bits: `${spec.bits}`,
  plan: spec.plan,
  poly: spec.modulus === null ? "" : modulusText(spec.modulus),
  a: hex(a),
  b: hex(b),
});

function read(
  texts: Texts,
  padded: boolean,
): { remarks: Partial<Record<Field, FieldStatus>>; good: Pick<Workbench, "spec" | "a" | "b"> | null } {
  const remarks: Partial<Record<Field, FieldStatus>> = {};
  const bits = readField(remarks, "bits", () => ({ value: parseBits(texts.bits), echo: "bits" }));
  if (bits === null) return { remarks, good: null };
  const architecture = readField(remarks, "plan", () => {
    const value = parseArchitecture(texts.plan, bits);
    return { value, echo: value.plan ? plural(value.plan.leaves, "leaf", "leaves") : "no tree" };
  });
  const modulus = readField(remarks, "poly", () =>
    texts.poly.trim()
      ? parseModulus(texts.poly, bits)
      : { value: null, echo: `no reduction: ${2 * bits - 1} bits out` },
  );
  const [a, b] = (["a", "b"] as const).map((name) =>
    readField(remarks, name, () => parseOperand(texts[name], name, bits)),
  );
  if (!architecture || remarks.poly?.isError || a == null || b == null) return { remarks, good: null };
  return { remarks, good: { spec: { bits, plan: architectureText(architecture), padded, modulus }, a, b } };
}

/** What fitted the old width is carried over to the new one, so that one change is enough. */
function atWidth(texts: Texts, shown: Workbench): Texts {
  const { spec } = shown;
  const bits = readField({}, "bits", () => ({ value: parseBits(texts.bits), echo: "" }));
  if (bits === null || bits === spec.bits) return texts;
  const { remarks } = read(texts, spec.padded);
  const usual = usualModulus(bits);
  const operand = (name: "a" | "b"): string => {
    if (texts[name] === hex(examplesAt(spec.bits)[name])) return hex(examplesAt(bits)[name]);
    return remarks[name]?.isError ? hex(BigInt.asUintN(bits, shown[name])) : texts[name];
  };
  const { architecture } = designOf(spec);
  const recipe = recipeOf(architecture);
  const wouldStopSplitting = architecture.plan?.parts[0] && recipe.leaf >= (architecture.plan.bits * bits) / spec.bits;
  const replanned = texts.plan === spec.plan && (remarks.plan?.isError || wouldStopSplitting);
  return {
    ...texts,
    plan: replanned
      ? architectureText(architectureFrom({ ...recipe, leaf: Math.min(recipe.leaf, Math.ceil(bits / 4)) }, bits))
      : texts.plan,
    poly:
      remarks.poly?.isError && usual !== null && spec.modulus === usualModulus(spec.bits)
        ? modulusText(usual)
        : texts.poly,
    a: operand("a"),
    b: operand("b"),
  };
}

function pinsAt(bits: number, { pins, spec }: Workbench): readonly Spec[] {
  return pins.map(specKey).join() === examplesAt(spec.bits).pins.map(specKey).join() ? examplesAt(bits).pins : pins;
}

export interface WorkbenchState {
  readonly shown: Workbench;
  readonly texts: Texts;
  readonly remarks: Partial<Record<Field, FieldStatus>>;
  /** The cycle of a multi-cycle design that is looked at, from 0. */
  readonly cycle: number;
  readonly problem: string | null;
  type(patch: Partial<Texts>): void;
  submit(patch?: Partial<Texts>): void;
  /** Changes what is shown, and rewrites the texts if they are concerned. */
  show(patch: Partial<Workbench>): void;
  rebuild(architecture: Architecture): void;
  follow(hash: string): void;
}

let typing: ReturnType<typeof setTimeout> | undefined;

export const workbench = createStore<WorkbenchState>((set, get) => {
  function settle(next: Workbench, texts: Texts, remarks = read(texts, next.spec.padded).remarks): void {
    const { shown, cycle } = get();
    const same = specKey(next.spec) === specKey(shown.spec);
    // The worker makes the gates while the page redraws. If that fails, the views will ask again and say so.
    if (!same) bench((api) => api.cost(next.spec)).catch(() => {});
    const { plan } = designOf(next.spec).architecture;
    const node = next.node.slice(0, plan ? plansAlong(plan, next.node).length - 1 : 0);
    set({
      shown: { ...next, node, spec: same ? shown.spec : next.spec },
      texts,
      remarks,
      cycle: same ? cycle : 0,
      problem: null,
    });
  }

  return {
    shown: firstVisit,
    texts: textsOf(firstVisit),
    remarks: {},
    cycle: 0,
    problem: null,

    type(patch) {
      set({ texts: { ...get().texts, ...patch } });
      clearTimeout(typing);
      // A width is read on Enter or on leaving the field: on the way to 163, 16 would cut the operands short.
      if (!("bits" in patch)) typing = setTimeout(() => get().submit(), TYPING_PAUSE_MS);
    },

    submit(patch) {
      clearTimeout(typing);
      const { shown } = get();
      const texts = atWidth({ ...get().texts, ...patch }, shown);
      const { remarks, good } = read(texts, shown.spec.padded);
      if (good) settle({ ...shown, ...good, pins: pinsAt(good.spec.bits, shown) }, texts, remarks);
      else set({ texts, remarks });
    },

    show(patch) {
      const next = { ...get().shown, ...patch };
      if ("spec" in patch || "a" in patch) settle(next, textsOf(next));
      else set({ shown: next });
    },

    rebuild(architecture) {
      const { shown, submit, show } = get();
      const plan = architectureText(architecture);
      submit({ plan });
      // Another field is wrong, so the change is made on the last good values.
      if (get().shown.spec.plan !== plan) show({ spec: { ...shown.spec, plan } });
    },

    follow(hash) {
      clearTimeout(typing);
      try {
        get().show(readWorkbench(hash) ?? firstVisit);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        set({ problem: `This link cannot be opened. ${error.message} Another multiplier is shown instead.` });
      }
    },
  };
});

export const binaryLink = (): string => writeWorkbench(workbench.getState().shown);

const isOpen = (): boolean => currentPage() === "Multipliers" && !isPrimeLink(location.hash);

export function mirrorAddress(signal: AbortSignal): void {
  let following = false;
  const link = (): string | null => (following || !isOpen() ? null : binaryLink());
  const rewrite = addressRewriter(link);
  function follow(): void {
    following = true;
    if (isOpen()) workbench.getState().follow(location.hash);
    following = false;
  }
  const stop = workbench.subscribe(({ shown }, before) => {
    // A new design is a new entry in the history, so that Back undoes an edit.
    const pushed = shown.spec === before.shown.spec ? null : link();
    if (pushed !== null) writeAddress(pushed, "push");
    else if (shown !== before.shown) rewrite();
  });
  signal.addEventListener("abort", stop);
  addEventListener("hashchange", follow, { signal });
  follow();
}
