// Other ways of hosting the built site than `ladderscope serve`.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import sirv from "sirv";

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    url: `${origin}/course/ecc/`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/**
 * Serves the site below /course/ecc/, and `pages` by their paths.
 * With `holdsAfterBytes`, it sends only so much of Yosys, and `held` counts the downloads that still wait for the rest.
 */
export async function hostBelowPath(pages = {}) {
  const host = { holdsAfterBytes: null, held: 0 };
  const site = sirv("dist/site", { dev: true });
  const server = createServer((request, response) => {
    if (request.url in pages)
      return response
        .writeHead(200, { "Content-Type": request.url.endsWith(".js") ? "text/javascript" : "text/html" })
        .end(pages[request.url]);
    if (!request.url.startsWith("/course/ecc/")) return response.writeHead(404).end();
    request.url = request.url.slice("/course/ecc".length);
    if (!host.holdsAfterBytes || !request.url.endsWith(".bin")) return site(request, response);
    host.held++;
    response.on("close", () => host.held--);
    response.write(readFileSync(`dist/site${request.url}`).subarray(0, host.holdsAfterBytes));
  });
  return Object.assign(host, await listen(server));
}

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
/** The files that a new version renames: every script, and every module but the first design's. */
const RENAMED = /(?<![\w.-])(?!parallel_ladder)([\w.-]+-[\w-]{8})\.(js|wasm)\b/g;

/**
 * A plain host with a copy of the site in every folder, which knows few types of file, and not WebAssembly.
 * Raising its `version` deploys a new one and deletes the old. It lacks the files that `missing` matches,
 * and with `fallback` it answers for those with the index, as hosts of single-page apps do.
 */
export async function plainHost() {
  const host = { version: 1, missing: /^$/, fallback: false };
  const server = createServer((request, response) => {
    const renamed = (text) => (host.version === 1 ? text : text.replace(RENAMED, `$1.v${host.version}.$2`));
    const asked = /(assets\/)?[^/]*$/.exec(request.url.split("?")[0])[0] || "index.html";
    const original = asked.replace(/\.v\d+\./, ".");
    const isThere = renamed(original) === asked && !host.missing.test(asked) && existsSync(`dist/site/${original}`);
    if (!isThere && !host.fallback) return response.writeHead(404).end("Not found");
    const file = isThere ? original : "index.html";
    const type = TYPES[extname(file)];
    const bytes = readFileSync(`dist/site/${file}`);
    response.writeHead(200, { "Content-Type": type ?? "application/octet-stream" });
    response.end(type ? renamed(`${bytes}`).replaceAll('revision:"', `revision:"${host.version}`) : bytes);
  });
  return Object.assign(host, await listen(server));
}
