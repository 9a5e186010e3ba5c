// Makes sure that there is a Chromium for the browser tests.
import { spawnSync } from "node:child_process";
import { findBrowser } from "./find-browser.ts";

const installers = ["npx playwright install chromium"];
if (process.getuid?.() === 0)
  installers.push("apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium");

for (const command of installers) {
  if (findBrowser()) break;
  console.log(`No browser yet. Trying: ${command}`);
  spawnSync(command, { shell: true, stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

if (!findBrowser()) {
  console.error("The browser tests need Chromium or Chrome. Install one, or set LADDERSCOPE_BROWSER to its path.");
  process.exit(1);
}
