/** A test whose name has this in it is left out of `npm test`, and run by `npm run test:slow`. */
export const slowIf = (isSlow) => (isSlow ? " @slow" : "");

/** For `test.each`: each curve after its name, which is marked as slow if its field is wide. */
export const byWidth = (curves) => curves.map((curve) => [`${curve.name}${slowIf(curve.field.bits > 163)}`, curve]);
