// What the addresses of all pages share: a route, a format version, and named fields.
import { InputError, quote } from "../../math/input-error.ts";

const MAX_LINK_LENGTH = 200_000;

export function writeFields(
  route: string,
  version: string,
  fields: readonly (readonly [string, string | number | null])[],
): string {
  // Only what would be misread is escaped, so that a link stays legible.
  const written = fields.flatMap(([key, value]) =>
    value === null ? [] : `&${key}=${`${value}`.replace(/[%&#+;=?\s]/g, encodeURIComponent)}`,
  );
  return `${route}?v=${version}${written.join("")}`;
}

export class Fields {
  private readonly fields: URLSearchParams;

  /** Null for an address with no fields. */
  static of(hash: string, routes: readonly string[], version: string): Fields | null {
    if (hash.length > MAX_LINK_LENGTH) throw new InputError("It is far longer than any link that Ladderscope makes.");
    const [route = "", query = ""] = hash.split("?");
    if (!routes.includes(route)) throw new InputError(`There is no page ${quote(route.slice(1))}.`);
    if (query === "") return null;
    const fields = new Fields(query);
    if (fields.required("v") === version) return fields;
    throw new InputError(
      `It has format version ${quote(fields.required("v"))}, and this Ladderscope reads version ${version}.`,
    );
  }

  private constructor(query: string) {
    this.fields = new URLSearchParams(query);
  }

  all(key: string): string[] {
    return this.fields.getAll(key);
  }

  optional(key: string): string | undefined {
    return this.fields.get(key) ?? undefined;
  }

  required(key: string): string {
    const value = this.fields.get(key);
    if (value === null) throw new InputError(`It has no ${quote(key)}, so it may have been cut short.`);
    return value;
  }

  invalid(key: string): InputError {
    return new InputError(`Its ${quote(key)} cannot be ${quote(this.required(key))}.`);
  }

  matching(key: string, pattern: RegExp): string | undefined {
    if (this.fields.has(key) && !pattern.test(this.required(key))) throw this.invalid(key);
    return this.optional(key);
  }

  oneOf<Choice extends string>(key: string, choices: readonly Choice[]): Choice | undefined {
    const choice = choices.find((candidate) => candidate === this.optional(key));
    if (this.fields.has(key) && !choice) throw this.invalid(key);
    return choice;
  }
}
