// Each file is written beside its place, and none is renamed into place until all are whole.
import { rmSync } from "node:fs";
import { open, rename, stat, writeFile } from "node:fs/promises";
import { onExit } from "signal-exit";
import { refusal } from "./files.ts";
import { type Output, temporaryBeside } from "./output-paths.ts";

export type Pieces = Iterable<string | Uint8Array> | AsyncIterable<string>;

/** How long after Ctrl-C a pipe that nobody reads may hold the command. */
const BLOCKED_MS = 1500;

// Node ignores this signal, so that a write past a size limit fails with a cause. signal-exit alone would die of it.
process.on("SIGXFSZ", () => {});

async function writeTemporary(temporary: string, target: string, pieces: Pieces): Promise<void> {
  const old = await stat(target).catch(() => null);
  const file = await open(temporary, "wx", old?.mode);
  try {
    // Only root may give a file away, and some file systems have no modes.
    if (old) await file.chown(old.uid, old.gid).catch(() => {});
    if (old) await file.chmod(old.mode).catch(() => {});
    await writeFile(file, pieces);
    // Some file systems tell of a full disk only now.
    await file.sync();
  } finally {
    await file.close();
  }
}

async function writeInPlace({ path, stream }: Output, pieces: Pieces, signal?: AbortSignal): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  function giveUpSoon(): void {
    timer = setInterval(() => process.kill(process.pid, "SIGINT"), BLOCKED_MS);
  }
  signal?.addEventListener("abort", giveUpSoon);
  try {
    if (!stream) return await writeFile(path, pieces);
    // The stream's own listener deals with a failure.
    for await (const piece of pieces) await new Promise((resolve) => stream.write(piece, resolve));
  } finally {
    signal?.removeEventListener("abort", giveUpSoon);
    clearInterval(timer);
  }
}

/** Gives false, and replaces no file, if the signal is aborted meanwhile. It is for the pieces to end early then. */
export async function writeOutputs(files: readonly [Output, Pieces][], signal?: AbortSignal): Promise<boolean> {
  const staged: { path: string; target: string; temporary: string }[] = [];
  function removeTemporaries(): void {
    for (const { temporary } of staged) rmSync(temporary, { force: true });
  }
  const stopWatching = onExit(removeTemporaries);
  try {
    for (const [output, pieces] of files) {
      if (signal?.aborted) return false;
      const { path, target } = output;
      const refuse = (error: unknown): Promise<never> => Promise.reject(refusal("write", path, error));
      if (target === null) {
        await writeInPlace(output, pieces, signal).catch(refuse);
        continue;
      }
      const temporary = temporaryBeside(target);
      staged.push({ path, target, temporary });
      await writeTemporary(temporary, target, pieces).catch(refuse);
    }
    if (signal?.aborted) return false;
    for (const { path, target, temporary } of staged)
      await rename(temporary, target).catch((error) => Promise.reject(refusal("write", path, error)));
    return true;
  } finally {
    removeTemporaries();
    stopWatching();
  }
}
