// The protected ladder's defences, in words.
import { type Defence, defences } from "../cores/protected-ladder/design.ts";

export const defenceTexts: Readonly<Record<Defence, { readonly title: string; readonly about: string }>> = {
  "fixed-length": { title: "Fixed length", about: "Adds $n$ or $2n$ to $k$, so that every key is equally long." },
  "random-z": {
    title: "Random Z",
    about: "Multiplies $X$ and $Z$ by a random element, so that no value can be predicted.",
  },
  "blind-k": { title: "Blinded k", about: "Adds a random multiple of $n$ to $k$, so that every run reads other bits." },
  "random-registers": {
    title: "Random registers",
    about: "Tosses a coin in each key bit for which pair of registers holds which point.",
  },
  "check-point": { title: "Point check", about: "Gives no result unless both $P$ and $kP$ are on the curve." },
};

export function defencesTitle(on: readonly Defence[]): string {
  if (on.length === 0) return "No defence";
  return on.length === defences.length ? "All five" : on.map((defence) => defenceTexts[defence].title).join(" + ");
}

export const toggled = (on: readonly Defence[], defence: Defence, isOn: boolean): Defence[] =>
  defences.filter((each) => (each === defence ? isOn : on.includes(each)));
