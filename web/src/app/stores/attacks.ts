// The attack lab's state: which attack is shown, and against what.
import { type AttackChoice, attacksLink, firstChoice } from "../../formats/links/attacks.ts";
import { createLinkedStore, type LinkedStore } from "../linked-store.ts";

const placeOf = ({ attack, defences, seed, isPresenting }: AttackChoice): string =>
  [attack, defences, seed, isPresenting].join();

export const attackLab: LinkedStore<AttackChoice> = createLinkedStore({
  name: "attacks",
  format: attacksLink,
  initial: () => firstChoice,
  instead: () => "",
  isNewEntry: (now, before) => placeOf(now) !== placeOf(before),
});
