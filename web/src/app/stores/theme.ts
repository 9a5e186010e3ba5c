// The theme follows the system until the user chooses one.
import { createStored } from "../storage.ts";

const theme = createStored("v1.theme", { empty: "", read: String, write: String });

export function watchTheme(): void {
  function apply({ value } = theme.getState()): void {
    if (value === "light" || value === "dark") document.documentElement.dataset.theme = value;
  }
  theme.subscribe(apply);
  apply();
}

export function switchTheme(): void {
  const chosen = document.documentElement.dataset.theme;
  const isDark = chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  theme.update(() => (isDark ? "light" : "dark"));
}
