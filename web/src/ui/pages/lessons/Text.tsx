import "katex/dist/katex.min.css";
import type { MDXContent } from "mdx/types";
import { lazy, memo, type ReactElement } from "react";
import { Boundary } from "../../kit/Boundary.tsx";
import type { TextSource } from "./catalogue.ts";
import { components } from "./parts/components.tsx";
import { PageContext } from "./parts/page-context.ts";

const loaded = new Map<TextSource, ReturnType<typeof lazy<MDXContent>>>();

/** Drawn once, so that the runs and facts that the text makes keep their identity. */
export const Text = memo(function Text({ source }: { source: TextSource }): ReactElement {
  const Content = loaded.get(source) ?? lazy(async () => ({ default: await source.load() }));
  loaded.set(source, Content);
  return (
    <PageContext value={source}>
      <Boundary>
        <Content components={components} />
      </Boundary>
    </PageContext>
  );
});
