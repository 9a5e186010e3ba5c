import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { InputError } from "../math/input-error.ts";
import { siteFolder } from "./package-files.ts";
import { CONTENT_SECURITY_POLICY } from "./security-policy.ts";

export const DEFAULT_PORT = 8163;
const LOOPBACK = "127.0.0.1";

export async function serve(options: { readonly port: number; readonly json?: boolean }): Promise<void> {
  if (!existsSync(siteFolder)) throw new Error("The site has not been built. Run npm run build.");
  // With `dev`, files are looked up for each request, so an upgrade under a running server does no harm.
  const server = createServer(
    sirv(siteFolder, {
      etag: true,
      dev: true,
      setHeaders(response) {
        response.setHeader("Content-Security-Policy", CONTENT_SECURITY_POLICY);
        response.setHeader("X-Content-Type-Options", "nosniff");
      },
    }),
  );
  try {
    await once(server.listen(options.port, LOOPBACK), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === "EADDRINUSE" ? "is already in use" : `cannot be opened (${message})`;
    throw new InputError(`Port ${options.port} ${cause}. Choose another with --port, or --port 0 for any free one.`);
  }
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  console.log(options.json ? JSON.stringify({ url }) : `Ladderscope is at ${url}`);
}
