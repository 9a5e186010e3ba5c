import { afterAll, describe, expect, test } from "vitest";
import { readComparison } from "../../web/src/formats/compare-link.ts";
import { readLink } from "../../web/src/formats/link.ts";
import { isPrimeLink, readPrimeBench } from "../../web/src/formats/modmul-link.ts";
import { readWorkbench } from "../../web/src/formats/multiplier-link.ts";
import { cycleNamed } from "../../web/src/ui/lessons/facts/moments.ts";
import { termFor } from "../../web/src/ui/lessons/glossary.ts";
import { anchorOf, textOf } from "../../web/src/ui/lessons/parts/page-context.ts";
import { views } from "../../web/src/ui/lessons/parts/views.tsx";
import { lecturersNotes, lessons, linksOf, oracle, partsOf, questionsOf } from "../support/course.ts";

/** Checks a moment's name against the RTL's own signals, and not against the spans that resolved it. */
async function expectMoment({ core, summary, window }, cycle, moment = "start") {
  if (moment === "start" || moment === "end") return expect(cycle).toBe(moment === "end" ? summary.cycles : 0);
  if (moment.startsWith("step ")) return expect(`step ${cycle}`).toBe(moment);
  if (moment === "mismatch") return expect((await window(cycle, cycle)).agrees(cycle)).toBe(false);
  const [, before, span, step] = /^(before )?(.+?)(?:, step (\d+))?$/.exec(moment);
  const [outer, operation] = span.split(", ");
  const [level, id] = outer.startsWith("bit ") ? [1, outer.slice(4)] : [0, outer.split(" ")[0]];
  const idAt = async (at, which = level) =>
    at >= 1 && at <= summary.cycles && core.spanLevels[which].at((await window(at - 1, at)).frame(at).before)?.id;
  const named = before ? cycle + 1 : cycle;
  expect(await idAt(named), moment).toBe(id);
  // Just outside the span: as many cycles back as the step says, or one past its end.
  const outside = step ? named - Number(step) : before ? cycle : cycle + 1;
  const inner = operation ? 2 : level;
  expect(await idAt(outside, inner), moment).not.toBe(await idAt(named, inner));
  if (step) expect(await idAt(outside + 1, inner), moment).toBe(await idAt(named, inner));
}

describe.each([...lessons, lecturersNotes])("$id", (page) => {
  afterAll(() => oracle.release());

  test.skipIf(page === lecturersNotes)(
    "has goals, and at least three questions that can be answered rightly and wrongly",
    async () => {
      const questions = await questionsOf(page);
      expect(page.goals.length).toBeGreaterThan(1);
      expect(questions.length).toBeGreaterThanOrEqual(3);
      expect(questions.map(({ id }) => id)).toEqual(page.questions);
      for (const { id, form, value, right, wrong, slipTexts, hints, why, cycles } of questions) {
        if (cycles) expect(cycles[1], `${id} steps forward`).toBeGreaterThan(cycles[0]);
        expect(form.matches(right, value), id).toBe(true);
        for (const text of [wrong, ...slipTexts]) expect(form.matches(text, value), `${id}: ${text}`).toBe(false);
        if (form.choices)
          expect(form.choices, id).toEqual(expect.arrayContaining(form.isMultiple ? right.split(", ") : [right]));
        expect([hints.length > 0, why.length], id).toEqual([true, 1]);
      }
    },
  );

  test("every number, term and view in it exists", async () => {
    const parts = await partsOf(page);
    for (const { of } of parts("Fact")) expect(of.form.text(await of.find(oracle))).not.toMatch(/NaN|undefined|∞/);
    for (const { is, children } of parts("Term")) expect(() => termFor(is ?? textOf(children))).not.toThrow();
    for (const { run, at = "start", to, show = "registers" } of [...parts("Live"), ...parts("Question")]) {
      if (!run) continue;
      const finished = await oracle.run(run.setup);
      expect(Object.keys(views)).toEqual(expect.arrayContaining(show.split(" ")));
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
    ];
    expect(links.length).toBeGreaterThan(0);
    expect(anchors).toEqual([...new Set(anchors)]);

    for (const { anchor, href, destination } of links) {
      const { run, at, href: _, ...view } = destination;
      if (!run) {
        const read = {
          "#/multipliers": isPrimeLink(href) ? readPrimeBench : readWorkbench,
          "#/compare": readComparison,
          "#/ladder": readLink,
        }[href.split("?")[0]];
        expect(read(href), href).not.toBeNull();
        continue;
      }
      const link = readLink(href);
      expect(link).toMatchObject({ setup: run.setup, view: { ...view, back: `#/lessons/${page.id}/${anchor}` } });
      if (at === undefined) continue;
      const finished = await oracle.run(link.setup);
      await expectMoment(finished, link.cycle, at);
      const frame = (await finished.window(Math.max(link.cycle - 1, 0), link.cycle)).frame(link.cycle);
      if (view.unit) expect(finished.core.operations(view.unit, frame), anchor).not.toEqual([]);
    }
    for (const { href } of parts("a"))
      expect(
        ["glossary", "sheets", "lecturers", ...lessons.map(({ id }) => id)].map((id) => `#/lessons/${id}`),
      ).toContain(href);
  });
});
