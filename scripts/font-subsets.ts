import subsetFont from "subset-font";
import type { Plugin } from "vite";

const latin = Array.from({ length: 0x2300 }, (_, code) => String.fromCodePoint(code)).join("");

/** By file, the characters that it keeps. The serif sets only mathematics and English, so it needs no accents or trade signs. */
const kept: Readonly<Record<string, string>> = {
  // The face "Maths Letters" of web/src/ui/styles/base.css, and its unicode-range.
  "stix-two-text-latin-400-italic.woff2": latin.replace(/[^A-Za-z]/g, ""),
  "stix-two-text-latin-400-normal.woff2": latin.replace(/(?![A-Za-z$])[\p{L}\p{M}\p{Sc}©®™¡¿¶¦¨¯´¸¼¾«»‹›‚„]/gu, ""),
};

/** Of the fonts' features, the pages use only kerning and digits of one width. */
const options = { noLayoutClosure: true, keepFeatures: ["kern", "tnum"] };

/** Every first visit loads these fonts, and many of their glyphs, such as ligatures and fractions, are never drawn. */
export const fontSubsets: Plugin = {
  name: "font-subsets",
  async generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== "asset") continue;
      const characters = kept[file.names[0] ?? ""];
      if (characters) file.source = await subsetFont(Buffer.from(file.source), characters, options);
    }
  },
};
