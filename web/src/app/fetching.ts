// The site's own files, and plain words for when one does not arrive.

/** The error's message completes "could not be loaded: ". `watch` sees the body on its way. */
export async function fetchBytes(url: string, init: RequestInit, watch?: TransformStream): Promise<ArrayBuffer> {
  const response = await fetch(url, init).catch(() => null);
  if (!response) throw new Error("the server could not be reached");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const body = watch ? new Response(response.body?.pipeThrough(watch)) : response;
  const bytes = await body.arrayBuffer().catch(() => null);
  if (!bytes) throw new Error("the download was cut short");
  return bytes;
}

/** A browser remembers an import that has failed, so only a reload can mend it. */
export const IMPORT_FAILED = "A part of Ladderscope could not be fetched. Check the connection, and reload the page.";

/** Chromium's and Firefox's, Safari's two, and Vite's for a style sheet. The errors have no type of their own. */
const RAW_MESSAGES = /dynamically imported module|module script failed|valid JavaScript MIME|Unable to preload CSS/;

/** Rewords the error in place if it is that of a failed import. */
export function rewordImportFailure(error: Error): Error {
  if (RAW_MESSAGES.test(error.message)) error.message = IMPORT_FAILED;
  return error;
}
