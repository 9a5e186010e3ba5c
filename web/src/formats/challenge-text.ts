// A challenge as it is named in a link or on the command line: its id, then any limits that a lecturer has changed,
// as in six-cycles,multipliers:2,cycles:5,curve:K-233.

import { type Challenge, challenges } from "../analysis/schedule/challenges.ts";
import { curveOf } from "../cores/design-curves.ts";
import { programmableLadder } from "../cores/programmable-ladder/design.ts";
import { hardware, STORE_DEPTH } from "../cores/programmable-ladder/program.ts";
import { InputError, quote } from "../math/input-error.ts";

export const limitRanges = {
  multipliers: [1, hardware.multiplier],
  squarers: [0, hardware.squarer],
  adders: [1, hardware.adder],
  temporaries: [0, hardware.temporaries],
  cycles: [1, STORE_DEPTH],
} as const;
export type LimitName = keyof typeof limitRanges;
export const limitNames = Object.keys(limitRanges) as LimitName[];

export type Changes = Readonly<Partial<Record<LimitName | "curve", string>>>;

export const limitsOf = ({ limits, cycles }: Challenge): Record<LimitName, number> => ({
  multipliers: limits.multiplier,
  squarers: limits.squarer,
  adders: limits.adder,
  temporaries: limits.temporaries,
  cycles: cycles ?? STORE_DEPTH,
});

export function challengeById(id: string): Challenge {
  const found = challenges.find((challenge) => challenge.id === id.trim().toLowerCase());
  if (found) return found;
  throw new InputError(
    `There is no challenge ${quote(id)}. The challenges are: ${challenges.map((c) => c.id).join(", ")}.`,
  );
}

export function withChanges(challenge: Challenge, changes: Changes): Challenge {
  const value = (name: LimitName): number => {
    const [text, [least, most]] = [changes[name]?.trim(), limitRanges[name]];
    if (text === undefined) return limitsOf(challenge)[name];
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InputError(`The limit on ${name} must be from ${least} to ${most}, not ${quote(text)}.`);
  };
  const units = { multiplier: value("multipliers"), squarer: value("squarers"), adder: value("adders") };
  const isChanged = [...limitNames, "curve" as const].some((name) => changes[name] !== undefined);
  return {
    ...challenge,
    // The argument for a bound holds only under the challenge's own limits.
    ...(isChanged && { bound: undefined }),
    curve: curveOf(programmableLadder, changes.curve ?? challenge.curve).name,
    limits: { ...challenge.limits, ...units, temporaries: value("temporaries") },
    cycles: value("cycles") === STORE_DEPTH ? null : value("cycles"),
  };
}

export function readChallenge(text: string): Challenge {
  const [id = "", ...rest] = text.split(",");
  const changes = rest.map((change) => {
    const [name = "", value = ""] = change.split(":").map((part) => part.trim());
    if ([...limitNames, "curve"].includes(name)) return [name, value];
    throw new InputError(`There is no limit ${quote(name)}. The limits are: ${limitNames.join(", ")}, curve.`);
  });
  return withChanges(challengeById(id), Object.fromEntries(changes));
}

export function challengeText(challenge: Challenge): string {
  const usual = challengeById(challenge.id);
  const changed = limitNames.filter((name) => limitsOf(challenge)[name] !== limitsOf(usual)[name]);
  return [
    challenge.id,
    ...changed.map((name) => `${name}:${limitsOf(challenge)[name]}`),
    ...(challenge.curve === usual.curve ? [] : [`curve:${challenge.curve}`]),
  ].join(",");
}
