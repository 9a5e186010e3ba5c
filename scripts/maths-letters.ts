import subsetFont from "subset-font";
import type { Plugin } from "vite";

/** The face "Maths Letters" of web/src/ui/styles/base.css, and its unicode-range. */
const FONT = "stix-two-text-latin-400-italic.woff2";
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/** Every first visit loads this font, and over half of it is glyphs that are never drawn. */
export const mathsLetters: Plugin = {
  name: "maths-letters",
  async generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type === "asset" && file.names.includes(FONT))
        file.source = await subsetFont(Buffer.from(file.source), LETTERS);
    }
  },
};
