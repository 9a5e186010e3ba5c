// Installs the development dependencies if they are missing or out of date, so that npm start,
// npm test and npm pack each work as the first command. Plain JavaScript, as nothing is installed yet.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** @typedef {{ version?: string, optional?: boolean }} LockedPackage */

/** @type {(path: string) => Record<string, LockedPackage>} */
const packagesIn = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {});

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Ladderscope needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

const wanted = Object.entries(packagesIn("package-lock.json")).filter(([path, { optional }]) => path && !optional);
const installed = packagesIn("node_modules/.package-lock.json");

if (!existsSync("node_modules/vite") || wanted.some(([path, { version }]) => installed[path]?.version !== version)) {
  // The last flags undo settings that an outer npm command, such as a global install, passes down.
  // Its output goes to standard error, because npm pack prints the archive's name on standard output.
  const install = "npm ci --ignore-scripts --include=dev --dry-run=false --global=false --prefix=.";
  process.exit(spawnSync(install, { shell: true, stdio: ["ignore", 2, 2] }).status ?? 1);
}
