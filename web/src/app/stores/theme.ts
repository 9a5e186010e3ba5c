// The theme follows the system until the user chooses one.
import { store, stored } from "../storage.ts";

const STORAGE_KEY = "v1.theme";

export function restoreTheme(): void {
  const theme = stored(STORAGE_KEY);
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
}

export function switchTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
  store(STORAGE_KEY, dataset.theme);
}
