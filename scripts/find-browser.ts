import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

/** The same engine without the windows and menus, in which the tests take half the time. */
export const HEADLESS_SHELL = "chromium-headless-shell";
const NAMES = [HEADLESS_SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

/** The setting, else a browser on PATH, else Playwright's own if it has been downloaded. */
export function findBrowser(): string | undefined {
  const setting = process.env.LADDERSCOPE_BROWSER;
  if (setting && !existsSync(setting)) throw new Error(`LADDERSCOPE_BROWSER is ${setting}, and there is no such file.`);
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return setting || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}
