import "katex/dist/katex.min.css";
import type { MDXContent } from "mdx/types";
import { lazy, memo, type ReactElement } from "react";
import { Boundary } from "../../kit/Boundary.tsx";
import { LessonContext } from "../../views/use-lesson-work.ts";
import type { TextSource } from "./catalogue.ts";
import { components } from "./parts/components.tsx";

const loaded = new Map<TextSource, ReturnType<typeof lazy<MDXContent>>>();

/** Drawn once, so that the runs and facts that the text makes keep their identity. */
export const LessonText = memo(function LessonText({ source }: { source: TextSource }): ReactElement {
  const Content = loaded.get(source) ?? lazy(async () => ({ default: await source.load() }));
  loaded.set(source, Content);
  return (
    <LessonContext value={source}>
      <Boundary>
        <Content components={components} />
      </Boundary>
    </LessonContext>
  );
});
