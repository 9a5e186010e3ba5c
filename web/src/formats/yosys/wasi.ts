// Runs a WebAssembly program on files in memory. YoWASP's own runtime cannot be handed a compiled module, so a worker
// that was ended would have to compile Yosys again.
import {
  ConsoleStdout,
  Directory,
  type Fd,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi,
} from "@bjorn3/browser_wasi_shim";

export type Folder = Map<string, Inode>;

export function folderOf(texts: Readonly<Record<string, string>>): Folder {
  const root: Folder = new Map();
  for (const [path, text] of Object.entries(texts)) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) {
      if (!folder.has(name)) folder.set(name, new Directory(new Map()));
      folder = (folder.get(name) as Directory).contents;
    }
    folder.set(names.at(-1) as string, new File(new TextEncoder().encode(text)));
  }
  return root;
}

export interface Command {
  readonly args: readonly string[];
  /** The root, which is also the working folder. */
  readonly folder: Folder;
  /** Takes the output as it comes, in place of `stdout`. */
  onStdout?(text: string): void;
}

export interface Ending {
  /** Null if the program crashed. */
  readonly status: number | null;
  readonly crash: unknown;
  readonly memoryBytes: number;
  readonly stdout: string;
  readonly stderr: string;
  /** A file of the root. */
  read(name: string): string | undefined;
}

/** No terminal, so that what is written to it is buffered and has no colours. */
class Pipe extends ConsoleStdout {
  override fd_fdstat_get(): ReturnType<ConsoleStdout["fd_fdstat_get"]> {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_UNKNOWN, 0) };
  }
}

/** slang resolves every path, and must be told that it is no symbolic link. */
class Root extends PreopenDirectory {
  override path_readlink(): ReturnType<PreopenDirectory["path_readlink"]> {
    return { ret: wasi.ERRNO_INVAL, data: null };
  }
}

function stream(take: (text: string) => void): Pipe {
  const decoder = new TextDecoder();
  return new Pipe((bytes) => take(decoder.decode(bytes, { stream: true })));
}

/** Runs a program to its end, in a new instance. */
export function runWasi(module: WebAssembly.Module, { args, folder, onStdout }: Command): Ending {
  const stdout: string[] = [];
  const stderr: string[] = [];
  const root = new Root("/", new Map([...folder, ["tmp", new Directory(new Map())]]));
  const streams = [stream(onStdout ?? ((text) => stdout.push(text))), stream((text) => stderr.push(text))];
  const system = new WASI([...args], [], [new OpenFile(new File([])), ...streams, root], { debug: false });
  // Yosys uses this as dup2, to lend its output to ABC. The library would close the original, and lose all that follows.
  const fd_renumber = (from: number, to: number): number => {
    system.fds[to] = system.fds[from] as Fd;
    return wasi.ERRNO_SUCCESS;
  };
  const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: { ...system.wasiImport, fd_renumber } });
  let status: number | null = null;
  let crash: unknown = null;
  try {
    status = system.start(instance as unknown as Parameters<WASI["start"]>[0]);
  } catch (error) {
    crash = error;
  }
  function read(name: string): string | undefined {
    const entry = root.dir.contents.get(name);
    return entry instanceof File ? new TextDecoder().decode(entry.data) : undefined;
  }
  const memoryBytes = (instance.exports.memory as WebAssembly.Memory).buffer.byteLength;
  return { status, crash, memoryBytes, stdout: stdout.join(""), stderr: stderr.join(""), read };
}
