// Other ways of hosting the built site than `ladderscope serve`.
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** Serves the site below /course/ecc/, and `pages` by their paths. */
export async function hostBelowPath(pages = {}) {
  const site = sirv("dist/site", { dev: true });
  const server = createServer((request, response) => {
    if (request.url in pages)
      return response
        .writeHead(200, { "Content-Type": request.url.endsWith(".js") ? "text/javascript" : "text/html" })
        .end(pages[request.url]);
    if (!request.url.startsWith("/course/ecc/")) return response.writeHead(404).end();
    request.url = request.url.slice("/course/ecc".length);
    site(request, response);
  });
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
