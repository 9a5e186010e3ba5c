// A link is a route, a format version and named parameters. One description of them both reads and writes it.
// docs/formats.md lists every format. A change of meaning needs a new version.
import { InputError, quote } from "../../math/input-error.ts";

const VERSION = "1";
const MAX_LINK_LENGTH = 200_000;

/** One value and its text. */
export interface Codec<Value> {
  /** Undefined for a text of the wrong kind. It may also throw an InputError that says more. */
  read(text: string): Value | undefined;
  write(value: Value): string;
}

export const matching = <Value>(pattern: RegExp, parse: (text: string) => Value, separator = ""): Codec<Value> => ({
  read: (text) => (pattern.test(text) ? parse(text) : undefined),
  write: (value) => [value].flat().join(separator),
});

export const text = (pattern = /^/): Codec<string> => matching(pattern, String);
export const number = (pattern: RegExp): Codec<number> => matching(pattern, Number);
/** A path through a tree, one digit a level. */
export const digits = (pattern: RegExp): Codec<readonly number[]> => matching(pattern, (all) => [...all].map(Number));
export const list = (pattern = /^/): Codec<readonly string[]> =>
  matching(pattern, (all) => all.split(",").filter(Boolean), ",");

export const oneOf = <Choice extends string>(choices: readonly Choice[]): Codec<Choice> => ({
  read: (found) => choices.find((choice) => choice === found),
  write: String,
});

export const flag = (on = "1", off?: string): Codec<boolean> => ({
  read: (found) => (found === on || found === off ? found === on : undefined),
  write: (value) => (value ? on : (off ?? "")),
});

/** A value and the parameters that hold it. */
export interface Params<Value> {
  read(query: URLSearchParams): Value;
  write(value: Value): [name: string, text: string][];
}

function decode<Value>(name: string, codec: Codec<Value>, found: string | null): Value {
  if (found === null) throw new InputError(`It has no ${quote(name)}, so it may have been cut short.`);
  const value = codec.read(found);
  if (value === undefined) throw new InputError(`Its ${quote(name)} cannot be ${quote(found)}.`);
  return value;
}

export const required = <Value>(name: string, codec: Codec<Value>): Params<Value> => ({
  read: (query) => decode(name, codec, query.get(name)),
  write: (value) => [[name, codec.write(value)]],
});

/** It is left out of a link while it has its default. */
export function optional<Value, Default extends NoInfer<Value> | null | undefined>(
  name: string,
  codec: Codec<Value>,
  usual: Default,
): Params<Value | Default> {
  const textOf = (value: Value | Default): string | null => (value == null ? null : codec.write(value as Value));
  return {
    read: (query) => (query.has(name) ? decode(name, codec, query.get(name)) : usual),
    write(value) {
      const written = textOf(value);
      return written === null || written === textOf(usual) ? [] : [[name, written]];
    },
  };
}

export const repeated = <Value>(name: string, codec: Codec<Value>, most = Infinity): Params<readonly Value[]> => ({
  read(query) {
    const all = query.getAll(name);
    if (all.length > most) throw new InputError(`It has more than the limit of ${most} of ${quote(name)}.`);
    return all.map((found) => decode(name, codec, found));
  },
  write: (values) => values.map((value) => [name, codec.write(value)]),
});

export function record<Value>(fields: { [Key in keyof Value]: Params<Value[Key]> }): Params<Value> {
  const keys = Object.keys(fields) as (keyof Value)[];
  return {
    read: (query) => Object.fromEntries(keys.map((key) => [key, fields[key].read(query)])) as Value,
    write: (value) => keys.flatMap((key) => fields[key].write(value[key])),
  };
}

/** For values that are read together, such as a key and the curve that bounds it. */
export const mapped = <Raw, Value>(
  params: Params<Raw>,
  parse: (raw: Raw) => Value,
  format: (value: Value) => NoInfer<Raw>,
): Params<Value> => ({
  read: (query) => parse(params.read(query)),
  write: (value) => params.write(format(value)),
});

export interface LinkFormat<State> {
  readonly route: string;
  /** Tells its addresses from those of another format on the same page. */
  claims(hash: string): boolean;
  /** Null for an address that holds no state. Throws an InputError for a damaged one. */
  read(hash: string): State | null;
  write(state: State): string;
}

interface Description<State> extends Partial<Pick<LinkFormat<State>, "claims">> {
  readonly route: string;
  /** Other routes, or whole addresses, that hold no state unless they have parameters of their own. */
  readonly aliases?: readonly string[];
  readonly params: Params<State>;
  /** A required parameter. It is written last, so that a link that was cut short is noticed. */
  readonly last?: string;
}

export function linkFormat<State>({
  route,
  aliases = [],
  params,
  last,
  claims,
}: Description<State>): LinkFormat<State> {
  return {
    route,
    claims: claims ?? (() => true),
    read(hash) {
      if (hash.length > MAX_LINK_LENGTH) throw new InputError("It is far longer than any link that Ladderscope makes.");
      const [path = "", rest = ""] = hash.split("?");
      if (![route, ...aliases].includes(path)) throw new InputError(`There is no page ${quote(path.slice(1))}.`);
      if (rest === "" || aliases.includes(hash)) return null;
      const query = new URLSearchParams(rest);
      const version = decode("v", text(), query.get("v"));
      if (version !== VERSION)
        throw new InputError(`It has format version ${quote(version)}, and this Ladderscope reads version ${VERSION}.`);
      if (last) decode(last, text(), query.get(last));
      return params.read(query);
    },
    write(state) {
      const entries = params.write(state).toSorted(([a], [b]) => Number(a === last) - Number(b === last));
      // Only what would be misread is escaped, so that a link stays legible.
      const written = entries.map(([name, value]) => `&${name}=${value.replace(/[%&#+;=?\s]/g, encodeURIComponent)}`);
      return `${route}?v=${VERSION}${written.join("")}`;
    },
  };
}
