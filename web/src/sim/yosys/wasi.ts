// The system calls that Yosys makes (WASI preview 1), on files in memory. YoWASP's own runtime cannot be handed a
// compiled module, and copies a whole file at every write.

const ERRNO = { badDescriptor: 8, exists: 20, invalid: 28, noEntry: 44, notSupported: 58 };
const TYPE = { unknown: 0, folder: 3, file: 4 };
const OPEN = { create: 1, exclusive: 4, truncate: 8 };
const APPEND = 1;
const ROOT_DESCRIPTOR = 3;

/** Its bytes are replaced by a longer array as it grows. Those that it began with are never written. */
class MemoryFile {
  #isOwn = false;
  size: number;

  constructor(private bytes: Uint8Array = new Uint8Array()) {
    this.size = bytes.length;
  }

  read(start = 0, length = this.size): Uint8Array {
    return this.bytes.subarray(start, Math.min(start + length, this.size));
  }

  write(start: number, data: Uint8Array): void {
    const size = Math.max(this.size, start + data.length);
    if (!this.#isOwn || size > this.bytes.length) {
      const longer = new Uint8Array(2 * size);
      longer.set(this.read());
      this.bytes = longer;
      this.#isOwn = true;
    }
    this.bytes.set(data, start);
    this.size = size;
  }
}

interface Descriptor {
  /** Null for a standard stream. */
  readonly path: string | null;
  /** Null for a folder. */
  readonly file: MemoryFile | null;
  readonly flags: number;
  position: number;
}

type Six = [number, number, number, number, number, number];

class Exit {
  constructor(readonly status: number) {}
}

export interface Command {
  readonly args: readonly string[];
  /** By path from the root, which is also the working folder. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** The bytes are only valid during the call. */
  onStdout?(bytes: Uint8Array): void;
}

export interface Ending {
  /** Null if the program crashed. */
  readonly status: number | null;
  readonly crash: unknown;
  readonly memoryBytes: number;
  readonly stdout: Uint8Array;
  readonly stderr: Uint8Array;
  read(path: string): Uint8Array | undefined;
}

const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));

function normalPath(path: string): string {
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts.join("/");
}

/** Runs a program to its end, in a new instance. */
export function runWasi(module: WebAssembly.Module, { args, files, onStdout }: Command): Ending {
  const encoder = new TextEncoder();
  const decoder = new TextDecoder();
  const argumentBytes = args.map((text) => encoder.encode(`${text}\0`));

  // A folder's entry is null. YoWASP's Yosys keeps ABC's files in tmp.
  const entries = new Map<string, MemoryFile | null>([
    ["", null],
    ["tmp", null],
  ]);
  for (const [path, bytes] of files) {
    entries.set(path, new MemoryFile(bytes));
    for (let folder = folderOf(path); folder; folder = folderOf(folder)) entries.set(folder, null);
  }
  const stdout = new MemoryFile();
  const stderr = new MemoryFile();
  const descriptors: (Descriptor | undefined)[] = [
    ...[new MemoryFile(), stdout, stderr].map((file) => ({ path: null, file, flags: 0, position: 0 })),
    { path: "", file: null, flags: 0, position: 0 },
  ];

  // Addresses from 2 GB up arrive as negative numbers.
  const bytesAt = (address: number, length: number): Uint8Array => new Uint8Array(memory.buffer, address >>> 0, length);
  const viewAt = (address: number): DataView => new DataView(memory.buffer, address >>> 0);

  function give32(address: number, value: number): number {
    viewAt(address).setUint32(0, value, true);
    return 0;
  }

  function give64(address: number, value: number): number {
    viewAt(address).setBigUint64(0, BigInt(value), true);
    return 0;
  }

  const pathAt = (fd: number, address: number, length: number): string =>
    normalPath(`${descriptors[fd]?.path}/${decoder.decode(bytesAt(address, length))}`);

  const typeOf = (path: string | null): number =>
    path === null ? TYPE.unknown : entries.get(path) === null ? TYPE.folder : TYPE.file;

  function giveStatus(address: number, path: string | null, size: number): number {
    bytesAt(address, 64).fill(0)[16] = typeOf(path);
    give64(address + 8, path === null ? 0 : [...entries.keys()].indexOf(path) + 1);
    give64(address + 24, 1);
    return give64(address + 32, size);
  }

  const onDescriptor =
    <Rest extends unknown[]>(call: (descriptor: Descriptor, ...rest: Rest) => number) =>
    (fd: number, ...rest: Rest): number => {
      const descriptor = descriptors[fd];
      return descriptor ? call(descriptor, ...rest) : ERRNO.badDescriptor;
    };

  /** Reading and writing both take a list of buffers, and give the count of bytes moved. */
  const transfer = (move: (file: MemoryFile, position: number, buffer: Uint8Array) => number) =>
    onDescriptor((descriptor, list: number, buffers: number, movedAt: number) => {
      const { file } = descriptor;
      if (!file) return ERRNO.badDescriptor;
      if (descriptor.flags & APPEND) descriptor.position = file.size;
      const start = descriptor.position;
      const view = viewAt(list);
      for (let i = 0; i < buffers; i++) {
        const buffer = bytesAt(view.getUint32(8 * i, true), view.getUint32(8 * i + 4, true));
        descriptor.position += move(file, descriptor.position, buffer);
      }
      return give32(movedAt, descriptor.position - start);
    });

  const remove = (fd: number, address: number, length: number): number =>
    entries.delete(pathAt(fd, address, length)) ? 0 : ERRNO.noEntry;

  function listing(folder: string, from: number): number[] {
    // An entry's number must outlast the removal of those before it, so it counts from the end.
    const paths = [...entries.keys()].filter((path) => path !== "" && folderOf(path) === folder);
    return paths.flatMap((path, index) => {
      const next = paths.length - index;
      if (from !== 0 && next >= from) return [];
      const name = encoder.encode(path.split("/").at(-1));
      return [...new Uint8Array(Uint32Array.of(next, 0, next, 0, name.length, typeOf(path)).buffer), ...name];
    });
  }

  const calls = {
    args_sizes_get(countAt: number, sizeAt: number): number {
      give32(countAt, args.length);
      return give32(
        sizeAt,
        argumentBytes.reduce((size, { length }) => size + length, 0),
      );
    },
    args_get(listAt: number, textAt: number): number {
      let address = textAt;
      for (const [index, bytes] of argumentBytes.entries()) {
        give32(listAt + 4 * index, address);
        bytesAt(address, bytes.length).set(bytes);
        address += bytes.length;
      }
      return 0;
    },
    environ_sizes_get: (countAt: number, sizeAt: number): number => give32(countAt, 0) + give32(sizeAt, 0),
    environ_get: (): number => 0,
    clock_time_get: (_clock: number, _precision: bigint, timeAt: number): number => give64(timeAt, Date.now() * 1e6),
    sched_yield: (): number => 0,
    poll_oneoff: (): number => ERRNO.notSupported,
    proc_exit(status: number): never {
      throw new Exit(status);
    },

    fd_prestat_get: (fd: number, address: number): number =>
      fd === ROOT_DESCRIPTOR ? give32(address, 0) + give32(address + 4, 1) : ERRNO.badDescriptor,
    fd_prestat_dir_name(_fd: number, address: number): number {
      encoder.encodeInto("/", bytesAt(address, 1));
      return 0;
    },
    fd_fdstat_get: onDescriptor(({ path, flags }, address: number) => {
      // Every right is granted.
      bytesAt(address, 24).fill(0xff);
      return give32(address, typeOf(path) | (flags << 16));
    }),
    fd_fdstat_set_flags: onDescriptor(() => 0),
    fd_filestat_get: onDescriptor(({ path, file }, address: number) => giveStatus(address, path, file?.size ?? 0)),
    fd_read: transfer((file, position, buffer) => {
      const bytes = file.read(position, buffer.length);
      buffer.set(bytes);
      return bytes.length;
    }),
    fd_write: transfer((file, position, buffer) => {
      if (file === stdout && onStdout) onStdout(buffer);
      else file.write(position, buffer);
      return buffer.length;
    }),
    fd_seek: onDescriptor((descriptor, offset: bigint, whence: number, positionAt: number) => {
      const position = ([0, descriptor.position, descriptor.file?.size][whence] ?? 0) + Number(offset);
      if (position < 0) return ERRNO.invalid;
      descriptor.position = position;
      return give64(positionAt, position);
    }),
    fd_readdir: onDescriptor(({ path }, address: number, room: number, from: bigint, usedAt: number) => {
      const bytes = listing(path ?? "", Number(from)).slice(0, room);
      bytesAt(address, room).set(bytes);
      return give32(usedAt, bytes.length);
    }),
    fd_close(fd: number): number {
      descriptors[fd] = undefined;
      return 0;
    },
    fd_renumber(from: number, to: number): number {
      descriptors[to] = descriptors[from];
      return calls.fd_close(from);
    },

    path_open(...[fd, , address, length, how, , , flags, fdAt]: [...Six, number, number, number]): number {
      const path = pathAt(fd, address, length);
      const exists = entries.has(path);
      if (exists && how & OPEN.exclusive) return ERRNO.exists;
      if (!exists && !(how & OPEN.create && entries.has(folderOf(path)))) return ERRNO.noEntry;
      if (!exists || how & OPEN.truncate) entries.set(path, new MemoryFile());
      return give32(fdAt, descriptors.push({ path, file: entries.get(path) ?? null, flags, position: 0 }) - 1);
    },
    path_filestat_get(fd: number, _flags: number, address: number, length: number, statusAt: number): number {
      const path = pathAt(fd, address, length);
      return entries.has(path) ? giveStatus(statusAt, path, entries.get(path)?.size ?? 0) : ERRNO.noEntry;
    },
    path_create_directory(fd: number, address: number, length: number): number {
      const path = pathAt(fd, address, length);
      if (entries.has(path)) return ERRNO.exists;
      entries.set(path, null);
      return 0;
    },
    path_rename(...[fd, address, length, newFd, newAddress, newLength]: Six): number {
      const file = entries.get(pathAt(fd, address, length));
      if (!file) return ERRNO.noEntry;
      remove(fd, address, length);
      entries.set(pathAt(newFd, newAddress, newLength), file);
      return 0;
    },
    path_readlink: (fd: number, address: number, length: number): number =>
      entries.has(pathAt(fd, address, length)) ? ERRNO.invalid : ERRNO.noEntry,
    path_remove_directory: remove,
    path_unlink_file: remove,
  };

  const { exports } = new WebAssembly.Instance(module, { wasi_snapshot_preview1: calls });
  const memory = exports.memory as WebAssembly.Memory;
  let status: number | null = 0;
  let crash: unknown = null;
  try {
    (exports._start as () => void)();
  } catch (error) {
    status = error instanceof Exit ? error.status : null;
    if (status === null) crash = error;
  }
  return {
    status,
    crash,
    memoryBytes: memory.buffer.byteLength,
    stdout: stdout.read(),
    stderr: stderr.read(),
    read: (path) => entries.get(path)?.read(),
  };
}
