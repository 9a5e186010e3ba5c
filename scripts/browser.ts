// Makes sure that there is a Chromium for the browser tests.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findBrowser, HEADLESS_SHELL } from "./find-browser.ts";

function install(command: string): void {
  console.log(`Getting a browser for the tests: ${command}`);
  spawnSync(command, { shell: true, stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

const aptInstall = (name: string): string =>
  `apt-get update -qq && apt-get install -y -qq --no-install-recommends ${name}`;
const canUseApt = process.getuid?.() === 0 && existsSync("/etc/debian_version") && !process.env.LADDERSCOPE_BROWSER;

if (canUseApt && !findBrowser()?.endsWith(HEADLESS_SHELL)) install(aptInstall(HEADLESS_SHELL));
if (!findBrowser()) install("npx playwright install chromium");
if (canUseApt && !findBrowser()) install(aptInstall("chromium"));

if (!findBrowser()) {
  console.error("The browser tests need Chromium or Chrome. Install one, or set LADDERSCOPE_BROWSER to its path.");
  process.exit(1);
}
