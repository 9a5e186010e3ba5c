import { afterAll, describe, expect, test } from "vitest";
import { cycleNamed } from "../../web/src/analysis/moments.ts";
import { element, point, whole } from "../../web/src/formats/answers/answer-kinds.ts";
import { attacksLink } from "../../web/src/formats/links/attacks.ts";
import { comparisonLink } from "../../web/src/formats/links/compare.ts";
import { ladderLink } from "../../web/src/formats/links/ladder.ts";
import { modmulLink } from "../../web/src/formats/links/modmul.ts";
import { verilogLink } from "../../web/src/formats/links/verilog.ts";
import { workbenchLink } from "../../web/src/formats/links/workbench.ts";
import { viewOf } from "../../web/src/sim/setup.ts";
import { termFor } from "../../web/src/ui/pages/lessons/glossary.ts";
import { anchorOf, textOf } from "../../web/src/ui/pages/lessons/parts/anchors.ts";
import { lessonViews } from "../../web/src/ui/pages/lessons/parts/views.tsx";
import { lecturersNotes, lessons, linksOf, partsOf, questionsOf, source } from "../support/course.ts";

// Worked out from each lesson's own text. If the engine comes to answer otherwise, that text has gone stale.
const workedOut = {
  "binary-fields": ["0x6", "0x5", "0xe", "0x9"],
  points: ["(0x8, 0x9)", "(0xc, 0x0)", "infinity", "(0x9, 0xf)"],
  ladder: ["11", `${1 + 5 + 3}`, "(11P, 12P)", "(25P, 26P)"],
  projective: [`${161 * 2 * 326}`, "0xf", "0xf", "6"],
  "six-cycles": ["0xb", "0x2", "$X2$, $T1$, $T2$", `${3 + 162 * 6 + 7 + 326 + 4}`, `${161 - Math.floor(496 / 6)}`],
  karatsuba: ["0x72", "0x53", `${9 * 41 * 41}`, "4"],
  "area-and-time": ["15", "0x3f", `${6 * 9 + 3}`, `${14 * 2 + 1}`],
  inversion: ["0xe", "9", `${232 + 10}`],
  "prime-fields": [`${(2 * 138) % 251}`, `${(2 * 197 + 147) % 251}`, `${19 * 10 + 16}`, `${7 + 2}`],
  leakage: ["4", `${(117 - 3) / 6 + 1}`, "1316", "$X1$, $Z1$"],
  "key-exchange": ["(0xb, 0x9)", "(0xb, 0x9)", "(0xf, 0xb)", `${3 + 231 * 6 + 7 + 466 + 4}`],
  "reading-a-paper": [`${162 * 6 + 326}`, `${7208 + 29}`, `${350e6 / 7208 / 3584}`, `${231 * 6 * 9}`],
  "schedule-lab": ["0x8", "both by $x$, both by $b$", "6", "4"],
  verilog: ["0x9", "0b1010100", `${(9 + 10) % 16}`, `${8 * 8}`, "0x6"],
  attacks: ["64", "(5P, 6P)", `${3 + 2}`, "$X2$, $Z2$", "2"],
  defences: [`${3 + 22}`, "0x3", "$X1$, $Z1$, $X2$, $Z2$", "10"],
  "montgomery-multiplication": [
    "8",
    "10",
    `${(122 + 189 + 11 * 251) / 16}`,
    `${(56 * 256) % 251}`,
    `${19 * 19 + 16}`,
    "the ladder only",
  ],
};

/** Checks a moment's name against the RTL's own signals, and not against the spans that resolved it. */
async function expectMoment({ core, summary, trace }, cycle, moment = "start") {
  if (moment === "start" || moment === "end") return expect(cycle).toBe(moment === "end" ? summary.cycles : 0);
  if (moment.startsWith("step ")) return expect(`step ${cycle}`).toBe(moment);
  if (moment === "mismatch") return expect((await trace.windows(cycle, cycle))[0].agrees(cycle)).toBe(false);
  const [, before, span, step] = /^(before )?(.+?)(?:, step (\d+))?$/.exec(moment);
  const [outer, operation] = span.split(", ");
  const [level, id] = outer.startsWith("bit ") ? ["bit", outer.slice(4)] : ["phase", outer.split(" ")[0]];
  const idAt = async (at, which = level) =>
    at >= 1 &&
    at <= summary.cycles &&
    core.spanLevels.find(({ kind }) => kind === which).at((await trace.frame(at)).before)?.id;
  const named = before ? cycle + 1 : cycle;
  expect(await idAt(named), moment).toBe(id);
  // Just outside the span: as many cycles back as the step says, or one past its end.
  const outside = step ? named - Number(step) : before ? cycle : cycle + 1;
  const inner = operation ? "operation" : level;
  expect(await idAt(outside, inner), moment).not.toBe(await idAt(named, inner));
  if (step) expect(await idAt(outside + 1, inner), moment).toBe(await idAt(named, inner));
}

describe.each([...lessons, lecturersNotes])("$id", (page) => {
  afterAll(() => source.release());

  test.skipIf(page === lecturersNotes)(
    "has goals, and at least three questions that can be answered rightly and wrongly",
    async () => {
      const questions = await questionsOf(page);
      expect(page.goals.length).toBeGreaterThan(1);
      expect(questions.length).toBeGreaterThanOrEqual(3);
      expect(questions.map(({ id }) => id)).toEqual(page.questions);
      for (const { id, kind, value, right, wrong, mistakeTexts, hints, why, cycles } of questions) {
        if (cycles) expect(cycles[1], `${id} steps forward`).toBeGreaterThan(cycles[0]);
        expect(kind.matches(right, value), id).toBe(true);
        for (const text of [wrong, ...mistakeTexts]) expect(kind.matches(text, value), `${id}: ${text}`).toBe(false);
        if (kind.choices)
          expect(kind.choices, id).toEqual(expect.arrayContaining(kind.isMultiple ? right.split(", ") : [right]));
        expect([hints.length > 0, why.length], id).toEqual([true, 1]);
      }
    },
  );

  test.runIf(page.id in workedOut)(
    "the method that it teaches gives the engine's answers, three of them by a step",
    async () => {
      const questions = await questionsOf(page);
      expect(questions.filter(({ kind, value }, i) => !kind.matches(workedOut[page.id][i], value))).toEqual([]);
      expect(questions.filter(({ cycles }) => cycles).length).toBeGreaterThanOrEqual(3);
    },
  );

  test("every number, term and view in it exists", async () => {
    const parts = await partsOf(page);
    for (const { of } of parts("Fact")) expect(of.kind.text(await of.find(source))).not.toMatch(/NaN|undefined|∞/);
    for (const { is, children } of parts("Term")) expect(() => termFor(is ?? textOf(children))).not.toThrow();
    for (const { run, at = "start", to, show = "registers" } of [...parts("Live"), ...parts("Question")]) {
      if (!run) continue;
      const finished = await source.run(run.setup);
      expect(Object.keys(lessonViews)).toEqual(expect.arrayContaining(show.split(" ")));
      for (const moment of [at, to ?? at]) await expectMoment(finished, cycleNamed(finished.summary, moment), moment);
    }
  });

  test("every link opens the state that it claims, and has a place to come back to", async () => {
    const parts = await partsOf(page);
    const links = await linksOf(page);
    const anchors = [
      ...links.map(({ anchor }) => anchor),
      ...page.questions,
      ...parts("h2").map(({ children }) => anchorOf(children)),
      ...parts("h3").map((heading) => heading["data-anchor"]),
    ];
    expect(links.length).toBeGreaterThan(0);
    expect(anchors).toEqual([...new Set(anchors)]);

    for (const { anchor, href, destination } of links) {
      const { run, at, href: _, ...view } = destination;
      if (!run) {
        const format = {
          "#/multipliers": modmulLink.claims(href) ? modmulLink : workbenchLink,
          "#/attacks": attacksLink,
          "#/compare": comparisonLink,
          "#/ladder": ladderLink,
          "#/verilog": verilogLink,
        }[href.split("?")[0]];
        expect(format.read(href), href).not.toBeNull();
        continue;
      }
      const link = ladderLink.read(href);
      expect(link).toMatchObject({ setup: run.setup, view: { ...view, back: `#/lessons/${page.id}/${anchor}` } });
      if (at === undefined) continue;
      const finished = await source.run(link.setup);
      await expectMoment(finished, link.cycle, at);
      const frame = await finished.trace.frame(link.cycle);
      if (view.unit) expect((await viewOf(link.setup)).operations(view.unit, frame), anchor).not.toEqual([]);
    }
    for (const { href } of parts("a"))
      expect(
        ["glossary", "sheets", "marking", "progress", "lecturers", ...lessons.map(({ id }) => id)].map(
          (id) => `#/lessons/${id}`,
        ),
      ).toContain(href.split("/").slice(0, 3).join("/"));
  });
});

test("answers are taken as students write them", () => {
  expect([whole.matches("bit 79", 79), element.matches("10", 2n), point.matches("0", null)]).toEqual([
    true,
    true,
    true,
  ]);
  expect(() => point.matches("2P", { x: 9n, y: 15n })).toThrow(/Now give its coordinates/);
});
