// The theme follows the system until the user chooses one. Browser storage may be absent.
const STORAGE_KEY = "ladderscope.v1.theme";

export function restoreTheme(): void {
  try {
    const theme = localStorage.getItem(STORAGE_KEY);
    if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
  } catch {
    // The system's theme applies.
  }
}

export function switchTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
  try {
    localStorage.setItem(STORAGE_KEY, dataset.theme);
  } catch {
    // The choice lasts for this visit.
  }
}
