// The numbers of a sheet. They follow from the seed and the name, so a change here needs a new version of links and files.
import type { Curve } from "../../math/curves.ts";
import { hashOf, uniformAt } from "../../math/seeded.ts";
import type { Maker, Topic } from "./exercise.ts";

/** Each call gives the next number in (0, 1). */
export function randomFor(...texts: readonly string[]): () => number {
  const hash = hashOf(texts.join("\n").normalize("NFC"));
  let index = 0;
  return () => uniformAt(hash, index++);
}

interface Wheel {
  readonly start: number;
  readonly size: number;
  turns: number;
}

/**
 * An exercise that `used` lacks, or null if the topic has no more. Where the draws give none, they are turned on like
 * the wheels of a counter, which tries every combination once and then ends.
 */
function drawNew(topic: Topic, curve: Curve, random: () => number, used: Set<string>): Maker | null {
  const wheels: Wheel[] = [];
  do {
    const drawn: number[] = [];
    const maker = topic.choose((least, most) => {
      const size = most - least + 1;
      const wheel = wheels[drawn.length] ?? { start: Math.floor(random() * size), size, turns: 0 };
      wheels[drawn.length] = wheel;
      drawn.push(least + ((wheel.start + wheel.turns) % size));
      return drawn.at(-1) as number;
    }, curve);
    const key = `${topic.id} ${drawn}`;
    if (maker && !used.has(key)) {
      used.add(key);
      return maker;
    }
    for (let last = wheels.at(-1); last && ++last.turns >= last.size; last = wheels.at(-1)) wheels.pop();
  } while (wheels.length > 0);
  return null;
}

export interface Drawn {
  readonly topic: Topic;
  readonly make: Maker;
}

/** The topics take turns, and one that has run out is passed over. There are fewer than `count` only if all have. */
export function drawExercises(topics: readonly Topic[], curve: Curve, count: number, random: () => number): Drawn[] {
  const used = new Set<string>();
  const drawn: Drawn[] = [];
  const queue = [...topics];
  for (let topic = queue.shift(); topic && drawn.length < count; topic = queue.shift()) {
    const make = drawNew(topic, curve, random, used);
    if (!make) continue;
    drawn.push({ topic, make });
    queue.push(topic);
  }
  return topics.flatMap((topic) => drawn.filter((each) => each.topic === topic));
}
