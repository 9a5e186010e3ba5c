import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { lessonPlugins } from "./scripts/lesson-plugins.ts";

export default defineConfig({
  root: "web",
  // Relative addresses let the site work from any sub-path.
  base: "./",
  plugins: [lessonPlugins(), react()],
  // Yosys imports fs/promises only when it runs in Node.
  worker: { format: "es", rolldownOptions: { external: ["fs/promises"] } },
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    target: "es2022",
    assetsInlineLimit: 0,
    license: { fileName: "licenses.md" },
  },
});
