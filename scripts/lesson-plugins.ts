// How Vite turns content/lessons/*.mdx into modules. Formulas are typeset here, so no page loads KaTeX's code.
import mdx from "@mdx-js/rollup";
import rehypeKatex from "rehype-katex";
import remarkGfm from "remark-gfm";
import remarkMath from "remark-math";
import type { Plugin } from "vite";

/** `lesson.mdx?outline` is the lesson's outline and its questions' ids alone, so that a list of lessons loads none. */
const outlines: Plugin = {
  name: "lesson-outlines",
  enforce: "pre",
  transform: {
    filter: { id: /\.mdx\?outline$/ },
    handler(source, id) {
      const outline = /^export const outline = (\{.*?^\});/ms.exec(source)?.[1];
      if (!outline) return this.error(`${id} needs "export const outline = { … };", closed at the start of a line.`);
      const questions = [...source.matchAll(/<Question\s+id="([^"]+)"/g)].map(([, question]) => question);
      return { code: `export const outline = { ...${outline}, questions: ${JSON.stringify(questions)} };`, map: null };
    },
  },
};

/** Every browser that runs the site reads WOFF2, and the other two formats would quadruple KaTeX's fonts. */
const woff2Only: Plugin = {
  name: "katex-woff2-only",
  enforce: "pre",
  transform: {
    filter: { id: /katex\.min\.css$/ },
    handler: (source) => ({ code: source.replace(/,url\([^)]+\.(woff|ttf)\) format\("\w+"\)/g, ""), map: null }),
  },
};

/** KaTeX only warns of a formula that it cannot set. */
const failOnWarning = () => (_tree: unknown, file: { messages: Error[] }) => {
  if (file.messages[0]) throw file.messages[0];
};

export const lessonPlugins = (): Plugin[] => [
  outlines,
  woff2Only,
  {
    enforce: "pre",
    ...(mdx({
      remarkPlugins: [remarkGfm, remarkMath],
      rehypePlugins: [[rehypeKatex, { macros: { "\\GF": "\\mathrm{GF}" } }], failOnWarning],
    }) as Plugin),
  },
];
