import fc from "fast-check";

fc.configureGlobal({ seed: 163, numRuns: 100 });
