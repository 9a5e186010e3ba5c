import type { Form } from "./forms.ts";
import type { Oracle } from "./oracle.ts";

/** Something that a lesson says or asks, as the way to find it out. */
export interface Fact<Value = unknown> {
  readonly form: Form<Value>;
  find(oracle: Oracle): Promise<Value>;
}

type Values<Facts> = { [Index in keyof Facts]: Facts[Index] extends Fact<infer Value> ? Value : never };

/** A fact that follows from others, or from the field and curve arithmetic alone. */
export function derive<Value, const Facts extends readonly Fact[]>(
  form: Form<Value>,
  facts: Facts,
  compute: (...values: Values<Facts>) => Value,
): Fact<Value> {
  return {
    form,
    find: async (oracle) => compute(...((await Promise.all(facts.map((fact) => fact.find(oracle)))) as Values<Facts>)),
  };
}

export const computed = <Value>(form: Form<Value>, compute: () => Value): Fact<Value> => derive(form, [], compute);
