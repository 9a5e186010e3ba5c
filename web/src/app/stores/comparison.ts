// The Compare page's state, which is all in its link.
import { createStore } from "zustand/vanilla";
import { type Comparison, comparisonOn, readComparison, writeComparison } from "../../formats/links/compare.ts";
import { InputError } from "../../math/input-error.ts";
import { currentPage, pageLinks } from "../../ui/shell/routes.ts";
import { addressRewriter } from "../address.ts";

export const comparison = createStore<{ shown: Comparison; problem: string | null }>(() => ({
  shown: comparisonOn(),
  problem: null,
}));

export function show(changes: Partial<Comparison>): void {
  comparison.setState(({ shown }) => ({ shown: { ...shown, ...changes }, problem: null }));
}

pageLinks.Compare = () => writeComparison(comparison.getState().shown);

function follow(): void {
  if (currentPage() !== "Compare") return;
  try {
    show(readComparison(location.hash) ?? comparisonOn());
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    comparison.setState({
      problem: `This link cannot be opened. ${error.message} Another comparison is shown instead.`,
    });
  }
}

export function mirrorAddress(signal: AbortSignal): void {
  const rewrite = addressRewriter(() =>
    currentPage() === "Compare" ? writeComparison(comparison.getState().shown) : null,
  );
  follow();
  // A link that was refused stays in the address bar, to be mended, until something else is chosen.
  const stop = comparison.subscribe(({ shown }, before) => shown !== before.shown && rewrite());
  signal.addEventListener("abort", stop);
  addEventListener("hashchange", follow, { signal });
}
