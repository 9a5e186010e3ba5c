import react from "@vitejs/plugin-react";
import { type BuildOptions, defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { fontSubsets } from "./scripts/font-subsets.ts";
import { lessonPlugins } from "./scripts/lesson-plugins.ts";
import { licenses } from "./scripts/licenses.ts";
import { yosysFile } from "./scripts/yosys-file.ts";
import { CONTENT_SECURITY_POLICY } from "./web/src/cli/security-policy.ts";

/** Only in a build: the development server works by inline scripts and styles. */
const securityPolicy: Plugin = {
  name: "security-policy",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: CONTENT_SECURITY_POLICY } },
  ],
};

/** Keeps everything but the hardware modules and Yosys, which app/workers keeps as they are used. */
const serviceWorker = VitePWA({
  registerType: "prompt",
  injectRegister: false,
  manifest: false,
  workbox: {
    globPatterns: ["**/*.{html,js,css,svg,woff2,md}"],
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    inlineWorkboxRuntime: true,
    // It takes every cache whose name holds this address for its own, so a copy at /a/ would erase one at /a/b/.
    cleanupOutdatedCaches: false,
    clientsClaim: true,
    sourcemap: false,
  },
});

/**
 * The first script lists the scripts of each page, so that they are fetched together, and every visit pays for the list.
 * The labs and the pages for experts are left out, and take one round trip more until the service worker has them.
 */
const preloads = (file: string, scripts: string[]): string[] =>
  /\/((Multipliers|Compare|Labs|Leakage|Attacks|Verilog)Page|Defences)-/.test(file) ? [] : scripts;

const under = (...patterns: string[]): RegExp => RegExp(patterns.join("|").replaceAll("/", "[\\\\/]"));

/** What a first visit needs, and other pages share, would otherwise come as dozens of scripts of a few lines each. */
const chunking = (more: Readonly<Record<string, RegExp>> = {}): BuildOptions["rolldownOptions"] => ({
  checks: { pluginTimings: false },
  preserveEntrySignatures: false,
  output: {
    codeSplitting: {
      includeDependenciesRecursively: false,
      groups: [
        { name: "first", tags: ["$initial"] },
        {
          name: "controls",
          test: under(
            "lucide-react/(?!.*/icons/)",
            "/icons/(check|x|play|pause|chevron-(down|left|right))\\.",
            "kit/(Maths|Segmented|Select|Stepper|Verdict|Checkbox|TableHead|use-width)\\.",
          ),
        },
        { name: "workers", test: under("app/workers/(clients|worker-client)", "comlink/") },
        {
          name: "parallel-ladder",
          test: under("cores/parallel-ladder/(?!view|design)", "cores/shared/(?!view|multiplier-tree)"),
        },
        { name: "parallel-ladder-view", test: under("cores/(parallel-ladder|shared)/view/") },
        ...Object.entries(more).map(([name, test]) => ({ name, test })),
      ],
    },
  },
});

/** A worker has these in its own first script already. */
const pageGroups = {
  curves: under(
    "math/(curves|named-curves|fields|curve-form|affine|group-law|prime-field|binary-field|binary-words|bits|byte-string)\\.",
    "formats/notation\\.",
  ),
  stepping: under(
    "app/runs/(session|loader|player|remote-run|trace-pages)\\.",
    "sim/trace\\.",
    "math/ones\\.",
    "ui/views/(datapath/|Value\\.|session\\.|rungs/rungs\\.)",
    "ui/kit/(PictureMenu|CopyButton)\\.",
    "/icons/(copy|image-down)\\.",
  ),
  inputs: under(
    "@radix-ui/react-(tabs|roving-focus|collection|direction|use-is-hydrated)/",
    "ui/kit/(Tabs|TextField|FoldedInputs|download)\\.",
    "formats/field-status\\.",
    "/icons/dices\\.",
  ),
};

const notices = licenses({
  notices: ["modules.md", "site.md"],
  packages: [
    "@yowasp/yosys",
    "vite",
    "rolldown",
    "workbox-core",
    "workbox-precaching",
    "workbox-routing",
    "workbox-strategies",
  ],
});

export default defineConfig({
  root: "web",
  // Relative addresses let the site work from any sub-path.
  base: "./",
  plugins: [lessonPlugins(), react(), fontSubsets, yosysFile(), securityPolicy, notices.write, serviceWorker],
  worker: {
    format: "es",
    plugins: () => [notices.collect()],
    rolldownOptions: chunking(),
  },
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    target: "es2022",
    modulePreload: { polyfill: false, resolveDependencies: preloads },
    assetsInlineLimit: 0,
    rolldownOptions: chunking(pageGroups),
  },
});
