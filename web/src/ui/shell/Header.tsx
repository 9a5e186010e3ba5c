import "./header.css";
import { ArrowLeft, CircleHelp, CloudDownload, Link, SunMoon } from "lucide-react";
import { lazy, type ReactElement, type ReactNode } from "react";
import { switchTheme } from "../../app/stores/theme.ts";
import type { Radix } from "../../formats/notation.ts";
import type { Field } from "../../math/curves.ts";
import { Boundary } from "../kit/Boundary.tsx";
import { Prose } from "../kit/Maths.tsx";
import { Popover } from "../kit/Popover.tsx";
import { RadixSwitch } from "../views/RadixSwitch.tsx";
import { detour, headerPages, isEmbedded, type PageName, pageLinks, routes, sharedInstead } from "./routes.ts";

const Share = lazy(async () => ({ default: (await import("./Share.tsx")).Share }));
const Offline = lazy(async () => ({ default: (await import("./Offline.tsx")).Offline }));

export interface HelpText {
  readonly paragraphs: readonly string[];
  readonly keys: readonly (readonly [keys: string, action: string])[];
}

export function Help({ paragraphs, keys }: HelpText): ReactElement {
  return (
    <>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>
          <Prose>{paragraph}</Prose>
        </p>
      ))}
      <dl className="shortcuts">
        {keys.map(([combination, action]) => (
          <div key={combination}>
            <dt>
              <kbd>{combination}</kbd>
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

interface Props {
  readonly page: PageName;
  readonly help: HelpText;
  /** Left out on a page that shows no field elements. */
  readonly radix?: Radix;
  readonly field?: Field;
  onRadix?(radix: Radix): void;
  /** The page's own buttons. */
  readonly actions?: ReactNode;
  /** The lesson that led here, if the page's link names one. */
  readonly lesson?: string | null;
  /** One line that says what the page is. */
  readonly children: ReactNode;
}

function skip(): void {
  const target = document.getElementById("more-views") ?? document.querySelector("main");
  if (target && target.tabIndex < 0) target.tabIndex = -1;
  target?.focus();
}

export function Header({ page, help, radix, field, onRadix, actions, lesson, children }: Props): ReactElement {
  const link = (): URL =>
    new URL(location.pathname + (sharedInstead.link?.() ?? pageLinks[page]?.() ?? location.hash), location.href);
  const back = lesson ?? (detour.isFromLesson && page !== "Lessons" ? pageLinks.Lessons?.() : null);
  if (isEmbedded()) {
    return (
      <header className="embedded">
        {/* The position moves on without this being drawn again, so the address is made when it is wanted. */}
        <a
          href={link().href}
          target="_blank"
          rel="noopener"
          onClick={({ currentTarget }) => currentTarget.setAttribute("href", link().href)}
        >
          Open in Ladderscope
        </a>
      </header>
    );
  }

  return (
    <header className="header">
      <button type="button" className="button skip" onClick={skip}>
        Skip ahead
      </button>
      <h1>
        <img src="./icon.svg" alt="" width={24} height={24} />
        Ladderscope
      </h1>
      <nav aria-label="Pages">
        {headerPages.map((name) => (
          <a
            key={name}
            href={name === page ? undefined : (pageLinks[name]?.() ?? routes[name])}
            aria-current={name === page && "page"}
          >
            {name}
          </a>
        ))}
      </nav>
      <p>
        {back ? (
          <a className="button primary" href={back}>
            <ArrowLeft /> Back to the lesson
          </a>
        ) : (
          children
        )}
      </p>
      {radix && onRadix && <RadixSwitch radix={radix} field={field} onChange={onRadix} />}
      <Popover
        heading="Link to this screen"
        className="button quiet"
        content={() => (
          <Boundary>
            <Share link={link()} />
          </Boundary>
        )}
      >
        <Link />
        <span className="word">Share</span>
      </Popover>
      {actions}
      <Popover
        heading="Use it offline"
        className="button quiet"
        aria-label="Use it offline"
        title="Use it offline"
        content={() => (
          <Boundary>
            <Offline />
          </Boundary>
        )}
      >
        <CloudDownload />
      </Popover>
      <button
        type="button"
        className="button quiet"
        aria-label="Switch between light and dark"
        title="Light or dark"
        onClick={switchTheme}
      >
        <SunMoon />
      </button>
      <Popover heading="What am I looking at?" className="button quiet" content={() => <Help {...help} />}>
        <CircleHelp />
        <span className="word">Help</span>
      </Popover>
    </header>
  );
}
