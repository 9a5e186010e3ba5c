import "./header.css";
import { CircleHelp, Link, SunMoon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { type Radix, radixes } from "../formats/notation.ts";
import { type PageName, pageLinks, pageNames, routes } from "./routes.ts";
import { CopyButton } from "./shared/CopyButton.tsx";
import { Prose } from "./shared/Maths.tsx";
import { Popover } from "./shared/Popover.tsx";
import { Segmented } from "./shared/Segmented.tsx";
import { switchTheme } from "./theme.ts";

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
  onRadix?(radix: Radix): void;
  /** One line that says what the page is. */
  readonly children: ReactNode;
}

export function Header({ page, help, radix, onRadix, children }: Props): ReactElement {
  function share(): ReactElement {
    const link = new URL(pageLinks[page]?.() ?? location.hash, location.href).href;
    return (
      <>
        <p className="full-value">{link}</p>
        <CopyButton text={link} />
        <p className="note">
          It opens on this same screen. It holds every value that you entered, so never use a real secret here.
        </p>
      </>
    );
  }

  return (
    <header className="header">
      <button type="button" className="button skip" onClick={() => document.getElementById("more-views")?.focus()}>
        Skip to the tabs
      </button>
      <h1>
        <img src="./icon.svg" alt="" width={24} height={24} />
        Ladderscope
      </h1>
      <nav aria-label="Pages">
        {pageNames.map((name) => (
          <a
            key={name}
            href={name === page ? undefined : (pageLinks[name]?.() ?? routes[name])}
            aria-current={name === page && "page"}
          >
            {name}
          </a>
        ))}
      </nav>
      <p>{children}</p>
      {radix && onRadix && <Segmented label="Show values as" choices={radixes} value={radix} onChange={onRadix} />}
      <Popover heading="Link to this screen" className="button quiet" content={share}>
        <Link />
        Share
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
        Help
      </Popover>
    </header>
  );
}
