import { ArrowUpRight } from "lucide-react";
import { type ReactElement, type ReactNode, useContext } from "react";
import type { Example } from "../../../../app/facts/example.ts";
import { cycleNamed } from "../../../../app/facts/moments.ts";
import type { Oracle } from "../../../../app/facts/oracle.ts";
import { defaultView, type View, writeLink } from "../../../../formats/links/ladder.ts";
import { markPlace } from "../address.ts";
import { lessonLink } from "../catalogue.ts";
import { useFound } from "../use-found.ts";
import { Failure } from "./Fact.tsx";
import { anchorOf, PageContext } from "./page-context.ts";

/** A moment of a run on the Ladder page, or the address of another page. */
export type Destination = { href: string } | ({ run: Example; at?: string } & Partial<View>);

export async function addressOf(oracle: Oracle, destination: Destination, back: string): Promise<string> {
  if ("href" in destination) return destination.href;
  const { run, at = "start", ...view } = destination;
  // The start needs no run, so a link may lead to one of millions of cycles.
  const cycle = at === "start" ? 0 : cycleNamed((await oracle.run(run.setup)).summary, at);
  return writeLink({ setup: run.setup, cycle, view: { ...defaultView, ...view, back } });
}

export function Open({ children, ...destination }: Destination & { children: ReactNode }): ReactElement {
  const anchor = anchorOf(children);
  const back = lessonLink(useContext(PageContext).id, anchor);
  const { value: href, ...trouble } = useFound((oracle) => addressOf(oracle, destination, back));
  return (
    <>
      <a
        className="open"
        data-anchor={anchor}
        href={href}
        aria-busy={!href && !trouble.error}
        onClick={() => markPlace(back)}
      >
        <ArrowUpRight />
        <span>{children}</span>
      </a>
      <Failure {...trouble} />
    </>
  );
}
