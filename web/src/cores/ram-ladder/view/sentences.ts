import type { Frame, Read } from "../../core.ts";
import { roles } from "../../shared/ladder.ts";
import { formulaOf } from "../instruction.ts";
import { invertedWord, type Move } from "../inversion.ts";
import { instructionIn, keyBitOf, moveAt, numberOf } from "../phases.ts";
import { INSTRUCTIONS_PER_BIT } from "../program.ts";
import { stateOf } from "../signals.ts";

function ladderSentence(state: string, read: Read): string {
  const { XA, ZA, XD, ZD } = roles(keyBitOf(read) === 1n);
  const bit = `Key bit ${read("index")} is ${keyBitOf(read)}`;
  if (state === "TestBit") {
    return `${bit}, as port B shows, so $(${XA} : ${ZA})$ will take the sum and $(${XD} : ${ZD})$ will be doubled; nothing can be read yet, because the addresses depend on this bit.`;
  }
  const n = numberOf(state);
  const start = `${bit}, instruction ${n} of ${INSTRUCTIONS_PER_BIT}:`;
  const instruction = instructionIn(`Write${n}`, read);
  if (state.startsWith("Read")) {
    const { a, b } = instruction.operands;
    const reads = a ? `port A reads $${a}$ and port B reads $${b}$` : `port B reads $${b}$`;
    return `${start} ${reads}; the RAM answers only after the clock edge, so $${formulaOf(instruction)}$ must wait for the next cycle.`;
  }
  const purposes = [
    "is the first cross product of the addition",
    "is the other cross product",
    "is the sum of the cross products",
    `is the product of the cross products, one term of the new $${XA}$`,
    `is the new $${ZA}$`,
    "brings in $x$, because the two points always differ by $P$",
    `is the new $${XA}$, which ends the addition`,
    "begins the doubling",
    `is the fourth power of the old $${ZD}$`,
    "brings in the curve’s $b$",
    "is the other square that the doubling needs",
    `is the new $${ZD}$`,
    `is the fourth power of the old $${XD}$`,
    "ends the doubling, so both pairs are points again",
  ];
  const { port = "", word } = instruction.write ?? {};
  const key = n === INSTRUCTIONS_PER_BIT ? ", while port B fetches $k$" : "";
  return `${start} $${formulaOf(instruction)}$ ${purposes[n - 1]}, and port ${port.toUpperCase()} writes it to $${word}$${key}.`;
}

function inversionSentence({ kind, step, stepNumber }: Move, steps: number, { before, after }: Frame): string {
  const word = invertedWord(before("second"));
  const which = before("second") ? "Second inversion" : "First inversion";
  const start = `${which}, step ${stepNumber} of ${steps}:`;
  if (after("infinity") || after("negate")) {
    return `${which}: $${word}$ is 0 and has no inverse, which a flag has noted, but the whole chain is still climbed, so that this case takes as long as any other.`;
  }
  if (kind === "last") {
    return `${which}: the chain has reached $m − 1 = ${step.to}$, so one last squaring gives $${word}$ to the power $2^m − 2$, which by Fermat’s theorem is its inverse.`;
  }
  if (kind === "multiply") {
    return `${start} a product adds exponents, so $T4$ becomes $${word}$ to the power that is ${step.to} ones in binary, called $B(${step.to})$. At $m − 1$ ones, its square is the inverse.`;
  }
  if (step.from === 1) {
    return `${start} there is no inverter, so the squarer and multiplier raise $${word}$ to the power $2^m − 2$, by way of $B(n)$, whose exponent is $n$ ones in binary.`;
  }
  const done = Number(before("squares")) + 1;
  const last = done === step.squarings ? `, while port A fetches $B(${step.squarings})$` : "";
  return `${start} squaring ${done} of ${step.squarings} shifts the exponent of $B(${step.from})$ left, on the way to $B(${step.to})$; port B shows what it writes, so no read is needed${last}.`;
}

const fixedSentences: Partial<Record<string, string>> = {
  Idle: "The idle state sees the start signal, and port B reads $k$, because even the key is kept in the RAM.",
  Scan: "Set-up: port B shows $k$, so the state machine finds where to start in it, while the same port reads $x$ for the next cycle.",
  Init1:
    "Set-up: the leading one of $k$ stands for $P$, so the ladder starts from $P$ and $2P$, and $x²$ is the $Z$ of $2P$.",
  Init2:
    "Set-up: port B shows the word that it has just written, so $x²$ is squared again without a read, while port A fetches $b$.",
  Init3: "Set-up: adding $b$ completes $2P$, and since port A writes the sum, port B is free to fetch $x$.",
  Init4: "Set-up: the other point is $P = (x : 1)$, so $x$ is copied to $X1$, past the units.",
  Init5:
    "Set-up: $Z1 = 1$ completes $(P, 2P)$, two points that are exactly $P$ apart, while port B fetches $k$ for the first test.",
  InitInfinity1:
    "Set-up: with no leading one to start from, the ladder starts from infinity and $P$, so $x$ is copied to $X2$.",
  InitInfinity2: "Set-up: $Z2 = 1$ completes $(X2 : Z2) = (x : 1)$, which is $P$.",
  InitInfinity3: "Set-up: $X1 = 1$ begins $(1 : 0)$, the point at infinity.",
  InitInfinity4:
    "Set-up: $Z1 = 0$ completes the point at infinity, from which any number of leading zeros can be read, while port B fetches $k$.",
  FetchZ1:
    "The ladder is over and $(X1 : Z1)$ is $kP$, whose $x$ is $X1/Z1$, so port B reads $Z1$ to have it inverted.",
  Convert1:
    "Convert, 1 of 14: $T4$ is the inverse of $Z1$, so one multiplication gives $X1/Z1$, the affine $x$ of $kP$.",
  Convert2:
    "Convert, 2 of 14: the ladder dropped $y$, and winning it back starts with the sum of the $x$ of $P$ and the $x$ of $kP$.",
  Convert3: "Convert, 3 of 14: multiplying by $Z1$ gives $X1 + x·Z1$, the first factor of $N$, the numerator for $y$.",
  Convert4:
    "Convert, 4 of 14: the next product needs two new words, $x$ and $Z2$, so both ports spend a cycle reading.",
  Convert5: "Convert, 5 of 14: $x·Z2$ will serve twice, in $N$ and in the denominator, so it is kept in $T3$.",
  Convert6:
    "Convert, 6 of 14: adding $X2$ gives the second factor of $N$, which comes from the ladder’s other point, $(k + 1)P$.",
  Convert7:
    "Convert, 7 of 14: the two factors are multiplied, which is the first term of $N$, while port A fetches $x$.",
  Convert8:
    "Convert, 8 of 14: the second term starts with $x²$; port B was busy writing, so for once port A feeds the squarer.",
  Convert9: "Convert, 9 of 14: the adder brings in the $y$ of $P$ for the first time.",
  Convert10:
    "Convert, 10 of 14: port A shows the sum that it has just written and port B has fetched $Z1$, so they are multiplied at once.",
  Convert11: "Convert, 11 of 14: multiplying by $Z2$ completes the second term of $N$, which is $(x² + y)·Z1·Z2$.",
  Convert12: "Convert, 12 of 14: the two terms are added, which completes $N$.",
  Convert13:
    "Convert, 13 of 14: the denominator needs two new words, $T3$ and $Z1$, so both ports spend a cycle reading.",
  Convert14:
    "Convert, 14 of 14: the denominator $x·Z1·Z2$ is written through port B, where the second inversion finds it.",
  Finish1: "Finish, 1 of 3: $T4$ is now the inverse of $x·Z1·Z2$, so this multiplication divides $N$ by it.",
  Finish2: "Finish, 2 of 3: the quotient is multiplied by $x + X1/Z1$, which leaves only the $y$ of $P$ to add.",
  Finish3:
    "Finish, 3 of 3: adding $y$ completes $kP$, whose $x$ is in the word $X1$ and whose $y$ is in $X2$, and the core is done.",
};

function specialCaseSentence(state: string, read: Read): string | undefined {
  if (read("infinity") && state === "Finish3")
    return "The core is done, and its infinity flag is the answer: $kP$ is the point at infinity, which has no $x$ or $y$.";
  if (read("infinity") && /^(Convert|Finish)/.test(state))
    return "$Z1$ was 0, so $kP$ is the point at infinity: this cycle’s work is unused, and runs only to keep the time the same.";
  if (!read("negate")) return undefined;
  return {
    Finish1:
      "$Z2$ was 0, so the formula for $y$ has divided by 0: this product is unused, and port A fetches $x$ to replace it.",
    Finish2: "$(k + 1)P$ is the point at infinity, so $kP$ must be $−P$, and $x$ is copied to $X2$.",
    Finish3: "Adding $y$ gives $−P = (x, x + y)$ in the words $X1$ and $X2$, and the core is done.",
  }[state];
}

export function explain(moves: readonly Move[], frame: Frame): string {
  const { cycle, before } = frame;
  if (cycle === 0)
    return "The host has written $k$, $P$ and $b$ into the RAM, and the core is ready to compute $kP$: step forward to run its first clock cycle.";
  const state = stateOf(before);
  const move = moveAt(moves, before);
  if (move) return inversionSentence(move, moves.at(-1)?.stepNumber ?? 0, frame);
  if (/^(TestBit|Read|Write)/.test(state)) return ladderSentence(state, before);
  return (
    specialCaseSentence(state, before) ??
    fixedSentences[state] ??
    "A flipped bit has thrown the state machine out of its program, so what it computes means nothing."
  );
}
