import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

/** The setting, else a browser on PATH, else Playwright's own if it has been downloaded. */
export function findBrowser(): string | undefined {
  const setting = process.env.LADDERSCOPE_BROWSER;
  if (setting && !existsSync(setting)) throw new Error(`LADDERSCOPE_BROWSER is ${setting}, and there is no such file.`);
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return setting || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}
