// The RAM in the drawing: its words between its two ports.
import type { Driver, Read } from "../core.ts";
import type { Box, Coordinates, DrawnPart, DrawnWire } from "../presentation.ts";
import type { Pieces } from "../shared/wires.ts";
import { type Port, ports, type Word, words } from "./instruction.ts";
import { accessOf, writerOf } from "./signals.ts";

const WORD_WIDTH = 180;
const columnX = [96, 316];
const rowY = [122, 164, 206, 248, 287, 319];
const FIRST_INPUT = words.indexOf("x");

export const portY = { a: 70, b: 378 };
export const ramX = { input: 96, output: 496 };

/** Each port has a track down the gap between the columns, and meets a word above or below its middle. */
const tracks = { a: { x: 290, offset: -6 }, b: { x: 302, offset: 6 } };

function wordBox(word: Word): Box {
  const address = words.indexOf(word);
  const height = address < FIRST_INPUT ? 38 : 26;
  return { x: columnX[address % 2] ?? 0, y: (rowY[address >> 1] ?? 0) - height / 2, width: WORD_WIDTH, height };
}

function port(read: Read, name: Port): Pieces {
  const access = accessOf(read, name);
  const lit: Driver | null = access && (access.writer ?? "control");
  const [title, y, { x: track, offset }] = [`port ${name.toUpperCase()}`, portY[name], tracks[name]];
  const input: Coordinates = [ramX.input + WORD_WIDTH, y];
  const output: Coordinates = [ramX.output - WORD_WIDTH, y];
  const box = (x: number): Box => ({ x, y: y - 21, width: WORD_WIDTH, height: 42 });

  const toWords = words.flatMap((word, address): DrawnWire[] => {
    const { x, y: top, width, height } = wordBox(word);
    const row = top + height / 2 + offset;
    const path: Coordinates[] = [
      [track, y],
      [track, row],
      [address % 2 ? x : x + width, row],
    ];
    const isChosen = access?.word === word;
    const writing = { title: `Write to ${word} through ${title}`, signal: `din_${name}`, points: [input, ...path] };
    const reading = { title: `Read of ${word} through ${title}`, signal: word, points: [...path.toReversed(), output] };
    return [
      ...(address < FIRST_INPUT ? [{ ...writing, lit: isChosen ? access.writer : null }] : []),
      { ...reading, lit: isChosen && !access.writer ? "control" : null },
    ];
  });
  const action = access ? `${access.writer ? "writes" : "reads"} $${access.word}$` : "rests";
  return [
    ...toWords,
    {
      title: `Write-first path of ${title}`,
      signal: `din_${name}`,
      lit: access?.writer ?? null,
      points: [input, output],
    },
    {
      kind: "block",
      title: `Input of ${title}`,
      lines: [`Port ${name.toUpperCase()} ${action}`],
      signal: null,
      lit,
      box: box(ramX.input),
    },
    {
      kind: "register",
      title: `Output of ${title}`,
      name: name.toUpperCase(),
      signal: `dout_${name}`,
      lit,
      box: box(output[0]),
    },
  ];
}

export function ram(read: Read): Pieces {
  return [
    {
      kind: "frame",
      title: "RAM",
      caption: "RAM: 12 words between two ports, whose outputs are A and B",
      lit: null,
      box: { x: 88, y: 20, width: 416, height: 392 },
    },
    ...ports.flatMap((name) => port(read, name)),
    ...words.map(
      (word): DrawnPart => ({
        kind: "register",
        title: `Word ${word}`,
        signal: word,
        lit: writerOf(read, word),
        box: wordBox(word),
      }),
    ),
  ];
}
