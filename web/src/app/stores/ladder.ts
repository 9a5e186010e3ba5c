// The Ladder page's state: a session whose position is the address, and the form that edits it.
import { createStore } from "zustand/vanilla";
import { designs } from "../../cores/designs.ts";
import { ladderLink } from "../../formats/links/ladder.ts";
import { defaultView, END, type Position, type View } from "../../formats/links/position.ts";
import { count } from "../../formats/notation.ts";
import { isKeyFile } from "../../formats/points.ts";
import { parseSetup } from "../../formats/typed-setup.ts";
import { isModified, runKey, type Setup } from "../../sim/setup.ts";
import { createLinkedStore, type LinkedStore } from "../linked-store.ts";
import { createSession, pointRuns, type Session } from "../runs/session.ts";
import { type Form, type FormReading, formOf, readForm } from "./ladder-form.ts";
import { keepLargeEdits, restoreLargeEdits } from "./large-edits.ts";
import { keyReader } from "./point-field.ts";

const firstVisit: Position = {
  setup: parseSetup({ design: designs[0].id, curve: "toy-4", k: "9" }),
  cycle: 0,
  view: { ...defaultView, tab: "ladder" },
};

/** Without the limits that may follow its id. */
const challengeId = ({ view }: Position): string | undefined => view.challenge.split(",")[0];

const isShown = (setup: Setup): boolean => loader.getState().shown?.run.key === runKey(setup);

/** The setup that the editor made last. The next one takes its place in the history, so that typing does not fill it. */
let typed: { readonly from: Setup | null; readonly to: Setup } | null = null;

/** The edits of a link that could not be run, for the editor to offer, and the original design that is run instead. */
export const refusedEdits = createStore<{ readonly original: Setup; readonly edits: Setup["edits"] } | null>(
  () => null,
);

/** Why the RTL's editor holds a text that is not the position's, if it does. The run is then out of date. */
export const unrunEdits = createStore<"waiting" | "wrong" | null>(() => null);

function instead({ setup }: Position): string {
  if (setup === refusedEdits.getState()?.original) return "The original design is shown instead.";
  return setup === firstVisit.setup ? "A toy curve is shown instead." : "The last good run is shown.";
}

restoreLargeEdits();

export const ladder: LinkedStore<Position> = createLinkedStore({
  name: "ladder",
  format: ladderLink,
  initial: () => firstVisit,
  instead,
  isNewEntry: (now, before) =>
    challengeId(now) !== challengeId(before) ||
    (before.setup !== typed?.from && isShown(before.setup) && !isShown(now.setup)),
});

export const ladderSession: Session = createSession(ladder, pointRuns);
const { loader, player } = ladderSession;

const filled = (form: Form): { form: Form; reading: FormReading } => ({ form, reading: readForm(form) });

export const ladderForm = createStore(() => filled(formOf(ladder.getState().setup)));

/** Goes to a position as a link would, and fills in the form. */
export function openPosition(position: Partial<Position>): void {
  player.getState().pause();
  ladder.setState(position);
  ladderForm.setState(filled(formOf(ladder.getState().setup)));
}

/** Runs the form's inputs, if they are good. */
function run({ setup }: FormReading, changes?: Partial<View>): void {
  const { setup: before, cycle, view: looks } = ladder.getState();
  const view = { ...looks, ...changes };
  if (!setup) return;
  // The form knows no flips, so a run that it leads back to keeps its own, and its cycle.
  const same = [ladder.getState(), shownPosition()].find(
    (known) => known && runKey({ ...known.setup, flips: [] }) === runKey(setup),
  );
  if (same) {
    ladder.setState({ setup: { ...setup, flips: same.setup.flips }, cycle: same.cycle, view });
    return;
  }
  const isSameDesign = before.design === setup.design;
  if (!isSameDesign || before.curve.name !== setup.curve.name) {
    const signals = isSameDesign ? view.signals : null;
    ladder.setState({ setup, cycle: 0, view: { ...view, leaf: null, node: [], operation: 0, signals } });
    return;
  }
  // Staying at the same cycle, or at the result, shows at once what a change of k does.
  const summary = loader.getState().shown?.run.summary;
  ladder.setState({ setup, cycle: summary?.isWhole && cycle === summary.cycles ? END : cycle, view });
}

/**
 * Edits the form as it stands now, and runs it if it is good.
 * An edit that comes with a change of view is made on the last good inputs too, so that the two never part.
 */
export function editForm(edit: (form: Form) => Form, view?: Partial<View>): void {
  const edited = filled(edit(ladderForm.getState().form));
  ladderForm.setState(edited);
  run(view && !edited.reading.setup ? readForm(edit(formOf(ladder.getState().setup))) : edited.reading, view);
}

/** Runs other hardware on the same inputs, and stays at the cycle. */
export function changeHardware(changes: Pick<Setup, "plan" | "edits">, isTyped = false): void {
  const before = ladder.getState().setup;
  const { plan, edits, ...inputs } = { ...before, ...changes };
  const setup = { ...inputs, ...(plan && { plan }), ...(edits?.length && { edits }) };
  typed = isTyped ? { from: before === typed?.to ? before : null, to: setup } : null;
  ladder.setState({ setup });
  ladderForm.setState(({ form }) => filled({ ...form, changes: { ...form.changes, ...formOf(setup).changes } }));
}

ladder.subscribe(({ setup }) => keepLargeEdits(setup.edits));
keepLargeEdits(ladder.getState().setup.edits);

keyReader.subscribe(() => isKeyFile(ladderForm.getState().form.point) && editForm((form) => form));

/** What is on the screen, which may lag behind what is wanted. */
export function shownPosition(): Position | null {
  const { shown } = loader.getState();
  if (!shown) return null;
  const wanted = ladder.getState();
  return { ...wanted, setup: isShown(wanted.setup) ? wanted.setup : shown.run.setup, cycle: shown.frame.cycle };
}

/** Gives up a run that is on its way or has failed, and returns to the one that is shown. */
export function cancelRun(): void {
  const shown = shownPosition();
  openPosition(shown ?? firstVisit);
  if (shown) loader.cancel();
}

// Some faults of a link show only once it runs.
let linked = ladder.getState();

function reportShortRun(): void {
  const { setup, cycle } = ladder.getState();
  if (setup !== linked.setup || cycle >= linked.cycle || linked.cycle === END || !isShown(setup)) return;
  const summary = loader.getState().shown?.run.summary;
  if (!summary?.isWhole || cycle !== summary.cycles) return;
  ladder.problem.setState(
    `This link asks for cycle ${count(linked.cycle)}, but its run ends at cycle ${count(cycle)}.`,
  );
  linked = ladder.getState();
}

ladder.subscribe(reportShortRun);
ladder.onOpen((position) => {
  linked = position;
  player.getState().pause();
  ladderForm.setState(filled(formOf(position.setup)));
  reportShortRun();
});

loader.subscribe(({ failure }) => {
  const { setup } = ladder.getState();
  // An error from the worker keeps its name, but not its class.
  if (failure?.name !== "InputError" || setup !== linked.setup || isShown(setup)) return;
  const { plan: _, edits, ...original } = setup;
  refusedEdits.setState(isModified(setup) ? { original, edits } : null, true);
  ladder.refuse(failure.message, isModified(setup) ? { ...linked, setup: original } : (shownPosition() ?? firstVisit));
});
