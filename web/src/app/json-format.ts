import { type GenericSchema, parse } from "valibot";
import type { StorageFormat } from "./storage.ts";

/** Stored as JSON, and checked against the schema when it is read. */
export const jsonFormat = <Value>(schema: GenericSchema<unknown, Value>, empty: Value): StorageFormat<Value> => ({
  empty,
  read: (text) => parse(schema, JSON.parse(text)),
  write: JSON.stringify,
});
