import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { lessonPlugins } from "./scripts/lesson-plugins.ts";
import { mathsLetters } from "./scripts/maths-letters.ts";
import { CONTENT_SECURITY_POLICY } from "./web/src/cli/security-policy.ts";

/** Only in a build: the development server works by inline scripts and styles. */
const securityPolicy: Plugin = {
  name: "security-policy",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: CONTENT_SECURITY_POLICY } },
  ],
};

/** Keeps everything but WebAssembly, which app/workers/modules.ts keeps as it is used, and Yosys. */
const serviceWorker = VitePWA({
  registerType: "prompt",
  injectRegister: false,
  manifest: false,
  workbox: {
    globPatterns: ["**/*.{html,js,css,svg,woff2}"],
    globIgnores: ["**/*yosys-*"],
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    inlineWorkboxRuntime: true,
    clientsClaim: true,
    sourcemap: false,
  },
});

export default defineConfig({
  root: "web",
  // Relative addresses let the site work from any sub-path.
  base: "./",
  plugins: [lessonPlugins(), react(), mathsLetters, securityPolicy, serviceWorker],
  // Yosys imports fs/promises only when it runs in Node.
  worker: { format: "es", rolldownOptions: { external: ["fs/promises"], checks: { pluginTimings: false } } },
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    target: "es2022",
    assetsInlineLimit: 0,
    rolldownOptions: { checks: { pluginTimings: false } },
    license: { fileName: "licenses.md" },
  },
});
