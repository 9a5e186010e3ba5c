// Between calls, a module's memory is its whole state. Snapshots share the blocks that did not change.

const BLOCK_WORDS = 1024;

export type Snapshot = readonly Uint32Array[];

export class Snapshots {
  private readonly blocks: Uint32Array[] = [];
  private latest: Snapshot = [];

  /** `skipped` is a range of bytes that holds no state. */
  constructor(memory: Uint32Array, skipped: { readonly start: number; readonly end: number }) {
    for (let at = 0; at < memory.length; at += BLOCK_WORDS) {
      const inSkipped = 4 * at >= skipped.start && 4 * (at + BLOCK_WORDS) <= skipped.end;
      if (!inSkipped) this.blocks.push(memory.subarray(at, at + BLOCK_WORDS));
    }
  }

  take(): Snapshot {
    this.latest = this.blocks.map((block, i) => {
      const previous = this.latest[i];
      return previous && sameWords(previous, block) ? previous : block.slice();
    });
    return this.latest;
  }

  restore(snapshot: Snapshot): void {
    for (const [i, block] of snapshot.entries()) this.blocks[i]?.set(block);
  }
}

function sameWords(a: Uint32Array, b: Uint32Array): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
