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

/** With the table's settings, whatever the attack before it had. */
export function chooseAttack(attack: AttackChoice["attack"], defences: AttackChoice["defences"]): void {
  attackLab.setState({ attack, defences, count: undefined, noise: undefined, picture: null, bit: null });
}
