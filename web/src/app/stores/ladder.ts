// The Ladder page's own state: its form, around one session.
import { createStore } from "zustand/vanilla";
import { designs } from "../../cores/designs.ts";
import { TYPING_PAUSE_MS } from "../../formats/field-status.ts";
import { defaultView, type Link, readLink, writeLink } from "../../formats/links/ladder.ts";
import { count } from "../../formats/notation.ts";
import { parseSetup } from "../../formats/typed-setup.ts";
import { InputError } from "../../math/input-error.ts";
import type { Setup } from "../../sim/setup.ts";
import { ladderSession } from "../runs/session.ts";
import { type Form, type FormReading, formOf, readForm } from "./ladder-form.ts";

const example = (curve: string, k: string): Link => ({
  setup: parseSetup({ design: designs[0].id, curve, k }),
  cycle: 0,
  view: defaultView,
});

const firstVisit = example("toy-4", "9");
/** A full-length key, so that the cycle count can be set beside the paper's. */
export const fullSizeExample = example("B-163", "0x5a3c96e1d2b4870f6c39a5e7418bd20f3e6c59a17");

/** Equal for setups that give the same run. */
export const setupKey = (setup: Setup): string => writeLink({ setup, cycle: 0, view: defaultView });

export interface PageState {
  readonly form: Form;
  /** Lags behind the form while the user is typing. */
  readonly reading: FormReading;
  readonly linkProblem: string | null;
  type(patch: Partial<Form>): void;
  /** Reads the form now, and runs it if it is good and new. */
  submit(patch?: Partial<Form>): void;
  follow(hash: string): Promise<void>;
}

export const { position, player, view } = ladderSession;

const filled = (form: Form): Pick<PageState, "form" | "reading"> => ({ form, reading: readForm(form) });
let typing: ReturnType<typeof setTimeout> | undefined;

export const page = createStore<PageState>((set, get) => {
  async function show({ setup, cycle, view: linked }: Link): Promise<boolean> {
    clearTimeout(typing);
    set(filled(formOf(setup)));
    view.setState(linked);
    return position.getState().open(setup, cycle);
  }

  return {
    ...filled(formOf(firstVisit.setup)),
    linkProblem: null,

    type(patch) {
      set({ form: { ...get().form, ...patch } });
      clearTimeout(typing);
      typing = setTimeout(() => get().submit(), TYPING_PAUSE_MS);
    },

    submit(patch) {
      clearTimeout(typing);
      set(filled({ ...get().form, ...patch }));
      const { setup } = get().reading;
      const { shown, cycle, open, cancel, progress, setGrowing } = position.getState();
      if (!setup) return;
      if (shown && setupKey({ ...shown.run.setup, flips: [] }) === setupKey(setup)) {
        if (progress !== null) setGrowing(true);
        return cancel();
      }

      const isAlike = shown?.run.setup.curve === setup.curve && shown.run.setup.design === setup.design;
      const atEnd = cycle === shown?.run.summary.cycles;
      set({ linkProblem: null });
      if (!isAlike) view.setState({ leaf: null, node: [], operation: 0 });
      if (shown?.run.setup.design !== setup.design) view.setState({ signals: null });
      // Staying at the same cycle, or at the result, shows at once what a change of k does.
      void open(setup, !isAlike ? 0 : atEnd ? Number.POSITIVE_INFINITY : cycle);
    },

    async follow(hash) {
      set({ linkProblem: null });
      try {
        const link = readLink(hash) ?? firstVisit;
        if (await show(link)) {
          const { cycle } = position.getState();
          if (cycle < link.cycle)
            set({
              linkProblem: `This link asks for cycle ${count(link.cycle)}, but its run ends at cycle ${count(cycle)}.`,
            });
          return;
        }
        const error = position.getState().failure?.error;
        // An error from the worker keeps its name, but not its class.
        if (error?.name === "InputError") throw new InputError(error.message);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const { shown, cancel } = position.getState();
        cancel();
        const instead = shown ? "The last good run is still shown." : "A toy curve is shown instead.";
        set({ linkProblem: `This link cannot be opened. ${error.message} ${instead}` });
        if (shown) set(filled(formOf(shown.run.setup)));
        else await show(firstVisit);
      }
    },
  };
});
