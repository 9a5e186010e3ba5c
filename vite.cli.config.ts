import { defineConfig } from "vite";

// Everything is bundled, so the installed package has no dependencies.
export default defineConfig({
  ssr: { noExternal: true },
  build: {
    ssr: "web/src/cli/main.ts",
    outDir: "dist/cli",
    target: "node20",
    license: { fileName: "licenses.md" },
    rolldownOptions: { output: { entryFileNames: "ladderscope.js" } },
  },
});
