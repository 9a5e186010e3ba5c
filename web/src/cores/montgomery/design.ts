// The Montgomery multipliers. Each takes its modulus from a port, so a module serves every odd modulus that fits it.
import type { RtlDesign } from "../design.ts";

export interface MontgomeryDesign extends RtlDesign {
  /** The bits of Y that a cycle reads. */
  readonly word: number;
  readonly widths: readonly number[];
}

const TOY_BITS = 16;
const WIDE = [32, 64, 192, 224, 256, 384, 521];

/** In whole words, so that R is the least that a textbook would choose. */
const toyWidths = (word: number): number[] =>
  Array.from({ length: Math.floor(TOY_BITS / word) }, (_, i) => (i + 1) * word).filter((bits) => bits >= 3);

const withWord = (word: number, widths: readonly number[]): MontgomeryDesign => ({
  id: word === 1 ? "montgomery-bit" : `montgomery-word-${word}`,
  title: `Montgomery, ${word === 1 ? "bit by bit" : `${word}-bit words`} (ours)`,
  word,
  rtlTop: "montgomery_multiplier",
  fields: [],
  widths,
  parameters: { W: word },
});

export const montgomeryMultipliers: readonly MontgomeryDesign[] = [
  withWord(1, [...toyWidths(1), ...WIDE]),
  withWord(2, toyWidths(2)),
  withWord(4, toyWidths(4)),
  withWord(8, [...toyWidths(8), ...WIDE]),
  withWord(16, WIDE),
  withWord(32, WIDE),
];

/** The width of the narrowest module that holds a modulus of these bits. Long words are not for toys. */
export const widthFor = ({ word, widths }: MontgomeryDesign, bits: number): number | undefined =>
  bits <= TOY_BITS && word >= TOY_BITS ? undefined : widths.find((width) => width >= bits);

/** As in the RTL of the ladders: a DSP block's word, or one to work by hand. */
export const usualWord = (bits: number): number => (bits > TOY_BITS ? 16 : 4);
