export const FRAME_MS = 1000 / 60;
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];
export const ms = (value) => `${value.toFixed(1)} ms`;
export const median = (values) => percentile(values, 0.5);
