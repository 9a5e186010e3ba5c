import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  root: "web",
  // Relative addresses let the site work from any sub-path.
  base: "./",
  plugins: [react()],
  worker: { format: "es" },
  build: { outDir: "../dist/site", emptyOutDir: true, target: "es2022", assetsInlineLimit: 0 },
});
