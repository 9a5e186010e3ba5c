import { createServer } from "vite";
import { lessonPlugins } from "../../scripts/lesson-plugins.ts";

/** Hands course.ts to a test that Vite does not run. No port is opened. */
export async function withCourse(use) {
  const vite = await createServer({
    configFile: false,
    logLevel: "error",
    plugins: lessonPlugins(),
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  });
  try {
    await use(await vite.ssrLoadModule("/tests/support/course.ts"));
  } finally {
    await vite.close();
  }
}
