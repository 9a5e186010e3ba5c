// The home page's figure: a key, and a run of it that plays over and over.
import { createStore } from "zustand/vanilla";
import { designs } from "../../cores/designs.ts";
import { firstFigure, type HomeFigure, homeLink } from "../../formats/links/home.ts";
import type { Curve, Subgroup } from "../../math/curves.ts";
import { findCurve } from "../../math/named-curves.ts";
import { runKey, type Setup } from "../../sim/setup.ts";
import { createLinkedStore, type LinkedStore } from "../linked-store.ts";
import { createLocalSession, type Session } from "../runs/session.ts";

const CYCLES_A_SECOND = 3;
/** Time to take in the result, and to see what a changed bit has done. */
const REST_MS = { atEnd: 3000, afterChange: 1200 };

const curve = findCurve("toy-8") as Curve;
const { generator } = curve.subgroup as Subgroup;

export const KEY_BITS = curve.field.bits;

const setupFor = (k: number): Setup => ({
  design: designs[0].id,
  curve,
  k: BigInt(k),
  point: generator,
  options: {},
  flips: [],
});

export const home: LinkedStore<HomeFigure> = createLinkedStore({
  name: "home",
  format: homeLink,
  initial: () => firstFigure,
  instead: ({ k }) => `The figure shows k = ${k} instead.`,
});

export const homeSession: Session = createLocalSession(setupFor(home.getState().k), 1);
const { position, loader, player } = homeSession;
player.getState().configure({ speed: CYCLES_A_SECOND });

/** Whether the visitor wants it to move. The player also stops at the end, and while a new key is run. */
export const isLooping = createStore(() => !matchMedia("(prefers-reduced-motion: reduce)").matches);

let changedBit: number | null = null;

export function toggleKeyBit(bit: number): void {
  changedBit = bit;
  home.setState(({ k }) => ({ k: k ^ (1 << bit) }));
}

export function stepByHand(direction: 1 | -1): void {
  isLooping.setState(false, true);
  player.getState().step(direction);
}

home.subscribe(({ k }, before) => k !== before.k && position.setState({ setup: setupFor(k) }));

// A changed bit shows at once: the run goes to the end of the hop that it decides.
loader.subscribe(({ shown }) => {
  if (changedBit === null || shown?.run.key !== runKey(position.getState().setup)) return;
  const { spans, milestones } = shown.run.summary;
  const hop = spans.bit.find(({ bit }) => bit === changedBit);
  changedBit = null;
  player.getState().goTo(hop?.last ?? milestones[0]?.cycle ?? 1);
});

/** Keeps the figure playing, while that is wanted, until the result is called. */
export function loop(): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function resumeAfter(rest: number): void {
    clearTimeout(timer);
    const { playing, pause, toggle } = player.getState();
    if (!isLooping.getState() && playing) pause();
    else if (isLooping.getState() && !playing) timer = setTimeout(toggle, rest);
  }
  function onStop(): void {
    const isAtEnd = position.getState().cycle === loader.getState().shown?.run.summary.cycles;
    resumeAfter(isAtEnd ? REST_MS.atEnd : REST_MS.afterChange);
  }
  const stops = [
    isLooping.subscribe(() => resumeAfter(0)),
    player.subscribe(onStop),
    loader.subscribe(({ shown }, before) => shown && !before.shown && resumeAfter(0)),
  ];
  return () => {
    for (const stop of stops) stop();
    clearTimeout(timer);
  };
}
