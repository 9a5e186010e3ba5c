// The model computes from the RAM's words, where the RTL computes from its ports. So they agree only if the ports
// really show each operand in time.

import type { BinaryField } from "../../math/binary-field.ts";
import { bitAt } from "../../math/bits.ts";
import type { CycleModel, Job } from "../core.ts";
import { isConstantTime } from "../options.ts";
import { endPass, firstIndex, ladderClaims, startsFromInfinity } from "../shared/ladder.ts";
import { type Instruction, lookAtKey, ports, readsFor, type Word } from "./instruction.ts";
import { findMove, instructionOfMove, invertedWord, type Move, moveNames, movesOf } from "./inversion.ts";
import { instructionOf, states } from "./program.ts";
import { stateCode } from "./signals.ts";

type Control = "state" | "index" | "key_bit" | "constant_time" | "infinity" | "negate";
type State = Record<Word | Control | "dout_a" | "dout_b" | "move" | "digit" | "squares" | "second", bigint>;

const nameOf = ({ state }: State): string => states[Number(state)] as string;
const endsPoints = (name: string): boolean => name === "Init5" || name === "InitInfinity4" || name === "Write14";

const startOf = ({ name, digit }: Move): Pick<State, "move" | "digit" | "squares"> => ({
  move: BigInt(moveNames.indexOf(name)),
  digit: BigInt(digit),
  squares: 0n,
});

export function createModel(job: Job<BinaryField>): CycleModel<State> {
  const { curve, k, point } = job;
  const moves = movesOf(curve.field.bits);
  const firstMove = moves[0] as Move;
  const moveOf = (state: State): Move => findMove(moves, state.move, state.digit) as Move;

  const instructionAt = (state: State): Instruction =>
    nameOf(state) === "Invert"
      ? instructionOfMove(moveOf(state), state.squares, state.second)
      : instructionOf(nameOf(state), state.key_bit, state.negate);

  function execute(state: State, { operands, write }: Instruction): void {
    if (!write) return;
    const [a, b] = [operands.a ?? operands.b, operands.b ?? operands.a].map((word) => word && state[word]);
    let value: bigint;
    if (a == null || b == null) value = BigInt(write.holds);
    else if (write.driver === "control") value = a;
    else value = write.driver === "adder" ? a ^ b : curve.field.multiply(a, b);
    state[write.word] = value;
    state[`dout_${write.port}`] = value;
  }

  function climb(state: State): void {
    const move = moveOf(state);
    if (move === firstMove) {
      const isZero = state[invertedWord(state.second)] === 0n;
      if (state.second) state.negate = BigInt(isZero && !state.infinity);
      else state.infinity = BigInt(isZero);
    }
    state.squares += 1n;
    if (state.squares === BigInt(move.cycles))
      Object.assign(state, startOf(moves[moves.indexOf(move) + 1] ?? firstMove));
    if (move.kind !== "last") return;
    state.state = stateCode(state.second ? "Finish1" : "Convert1");
    state.second ^= 1n;
  }

  function advance(state: State, name: string): void {
    if (name === "Invert") {
      climb(state);
    } else if (name === "Scan") {
      state.state = stateCode(startsFromInfinity(job) ? "InitInfinity1" : "Init1");
      state.index = firstIndex(job);
    } else if (endsPoints(name)) {
      endPass(state, stateCode("TestBit"), stateCode("FetchZ1"));
    } else {
      if (name === "Idle") state.constant_time = BigInt(isConstantTime(job));
      if (name === "TestBit") state.key_bit = BigInt(bitAt(k, Number(state.index)));
      state.state = name === "FetchZ1" ? stateCode("Invert") : state.state + 1n;
    }
  }

  return {
    // Port B still shows b, which the host wrote last.
    // biome-ignore format: one group a line
    initial: () => ({
      X1: 0n, Z1: 0n, X2: 0n, Z2: 0n, T1: 0n, T2: 0n, T3: 0n, T4: 0n,
      x: point.x, y: point.y, b: curve.b, k,
      dout_a: 0n, dout_b: curve.b,
      ...startOf(firstMove), second: 0n,
      state: stateCode("Idle"), index: 0n, key_bit: 0n, constant_time: 0n, infinity: 0n, negate: 0n,
    }),

    step(state) {
      const name = nameOf(state);
      const claims = endsPoints(name) ? ladderClaims(job, state.index) : null;
      const instruction = instructionAt(state);
      execute(state, instruction);
      advance(state, name);
      // The key is fetched for the next test even if no bit is left.
      const reads = readsFor(instruction, claims ? lookAtKey : instructionAt(state));
      for (const port of ports) {
        const word = reads[port];
        if (word) state[`dout_${port}`] = state[word];
      }
      return claims;
    },

    finished: (state) => nameOf(state) === "Done",
  };
}
