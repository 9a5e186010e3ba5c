import { expect, test } from "vitest";
import { addAt, LAST_PLACE, nearestPlace, nextPlace, pointAt } from "../../web/src/app/facts/real-addition.ts";
import { addByLine } from "../../web/src/app/facts/toy-addition.ts";
import { allPoints } from "../../web/src/math/affine.ts";
import { findCurve } from "../../web/src/math/named-curves.ts";

const places = [-36, -20.5, -7, 0, 0.1, 7, 24, 36];
const inPixels = ([x, y]) => [100 * x, -50 * y];

test("over the reals, the third point is on the curve and in line with P and Q", () => {
  for (const p of places) {
    for (const q of places.filter((other) => other !== -p)) {
      const { third, sum, slope } = addAt(p, q);
      const [x, y] = third;
      expect(y ** 2 / (x ** 3 - x + 1), `${p}, ${q}`).toBeCloseTo(1, 5);
      for (const [px, py] of [p, q].map(pointAt)) expect(py + slope * (x - px)).toBeCloseTo(y, 4);
      expect(sum).toEqual([x, -y]);
    }
    expect(addAt(p, -p)).toBeNull();
  }
});

test("a dragged point follows the pointer, and lands exactly on the other point or its mirror image", () => {
  const dragTo = (place) => nearestPlace(inPixels(pointAt(place)), 7.3, inPixels, 10);
  expect([20.1, -30, 7.6, -7, 12].map(dragTo)).toEqual([20.1, -30, 7.3, -7.3, 12]);
  expect(nearestPlace([5000, -5000], 7, inPixels, 10)).toBe(LAST_PLACE);
});

test("the arrow keys pass through both special cases, in either direction, and stop at the ends", () => {
  for (const direction of [1, -1]) {
    const visited = [-direction * LAST_PLACE];
    for (let presses = 0; presses < 80; presses++) visited.push(nextPlace(visited.at(-1), direction, 7.3));
    expect(visited).toEqual(expect.arrayContaining([7.3, -7.3, 7, -8]));
    expect(visited.at(-1)).toBe(direction * LAST_PLACE);
  }
});

test("on toy-4, the line through any two points meets the curve in just them and the third point", () => {
  const curve = findCurve("toy-4");
  const points = allPoints(curve);
  const name = ({ x, y }) => `${x},${y}`;
  for (const P of points) {
    for (const Q of points) {
      const { line, third } = addByLine(curve, P, Q);
      const met = points.map(name).filter((point) => line.map(name).includes(point));
      expect(new Set(met)).toEqual(new Set([P, Q, third ?? P].map(name)));
    }
  }
});
