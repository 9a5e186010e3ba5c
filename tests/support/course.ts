// Every page of the course, taken apart outside the browser: its questions with their answers, its links and its views.
// It needs Vite, for the MDX. Playwright reaches it through course-server.ts.
import { Children, isValidElement } from "react";
import { Oracle } from "../../web/src/app/facts/oracle.ts";
import { Bench } from "../../web/src/app/workers/bench.ts";
import { Engine } from "../../web/src/app/workers/engine.ts";
import { loadModule } from "../../web/src/cli/package-files.ts";
import { lecturersNotes, lessonLink, lessons } from "../../web/src/ui/pages/lessons/catalogue.ts";
import { components } from "../../web/src/ui/pages/lessons/parts/components.tsx";
import { addressOf } from "../../web/src/ui/pages/lessons/parts/Open.tsx";
import { anchorOf } from "../../web/src/ui/pages/lessons/parts/page-context.ts";
import { piecesOf } from "../../web/src/ui/pages/lessons/parts/Question.tsx";

export { lecturersNotes, lessons };

const [engine, bench] = [new Engine(loadModule), new Bench()];
export const oracle = new Oracle(
  async (call) => call(engine),
  async (spec) => bench.cost(spec),
);

const elementsOf = (content) =>
  Children.toArray(content)
    .filter(isValidElement)
    .flatMap((element) => [element, ...elementsOf(element.props.children)]);

/** Gives a function from a component's name, or a tag, to the props of each of its uses. */
export async function partsOf(page) {
  const elements = elementsOf((await page.load())({ components }));
  return (name) => elements.filter(({ type }) => type === (components[name] ?? name)).map(({ props }) => props);
}

/** A text of the right kind that is not the answer, nor any slip. */
function wrongText(form, values) {
  const candidates = form.choices ?? ["0", "77777", "0x1, 0x2", "98, 99"];
  return candidates.find((text) => {
    try {
      return values.every((value, i) => !form.matches(text, value) || (i > 0 && form.choices));
    } catch {
      return false;
    }
  });
}

export async function questionsOf(page) {
  const questions = (await partsOf(page))("Question").map(async ({ children, ...question }) => {
    const { slips, hints, why } = piecesOf(children);
    const { form } = question.answer;
    const facts = [question.answer, ...slips.map(({ props }) => props.gives)];
    const values = await Promise.all(facts.map((fact) => fact.find(oracle)));
    const [right, ...slipTexts] = values.map((value) => form.text(value));
    const { run, at = "start", to = "start" } = question;
    const cycles = run && (await Promise.all([at, to].map((moment) => run.cycle(moment).find(oracle))));
    const wrong = wrongText(form, values);
    return { ...question, form, value: values[0], right, slipTexts, wrong, hints, why, cycles };
  });
  return Promise.all(questions);
}

export async function linksOf(page) {
  const links = (await partsOf(page))("Open").map(async ({ children, ...destination }) => {
    const anchor = anchorOf(children);
    return { anchor, destination, href: await addressOf(oracle, destination, lessonLink(page.id, anchor)) };
  });
  return Promise.all(links);
}
