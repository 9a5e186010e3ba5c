import "./header.css";
import { CircleHelp, CloudDownload, Link, Menu, SunMoon } from "lucide-react";
import { lazy, type ReactElement, type ReactNode, useContext, useState } from "react";
import { useStore } from "zustand";
import { address, isEmbedded, lastLinks } from "../../app/address.ts";
import { markReturn } from "../../app/scroll.ts";
import { switchTheme } from "../../app/stores/theme.ts";
import { lessonLink } from "../../formats/links/lessons.ts";
import type { FieldRadix } from "../../formats/notation.ts";
import type { Field } from "../../math/fields.ts";
import { Button } from "../kit/Button.tsx";
import { Popover } from "../kit/Popover.tsx";
import { PresentButton } from "../kit/PresentButton.tsx";
import { BackToLesson } from "../views/BackToLesson.tsx";
import { RadixSwitch } from "../views/RadixSwitch.tsx";
import { PagesContext } from "./App.tsx";
import { Help, type HelpText } from "./Help.tsx";
import { Licences } from "./Licences.tsx";
import { useSharedLink } from "./shared-link.ts";

const Share = lazy(async () => ({ default: (await import("./Share.tsx")).Share }));
const Offline = lazy(async () => ({ default: (await import("./Offline.tsx")).Offline }));

interface Props {
  readonly help: HelpText;
  /** Left out on a page that shows no field elements. */
  readonly radix?: FieldRadix;
  readonly field?: Field;
  onRadix?(radix: FieldRadix): void;
  /** Makes the page show its `Stage`. */
  onPresent?(): void;
  /** The lesson that led here, if the page's link names one. */
  readonly lesson?: string | null;
  /** One line that says what the page is. */
  readonly children?: ReactNode;
}

function skip(): void {
  const target = document.getElementById("more-views") ?? document.querySelector("main");
  if (target && target.tabIndex < 0) target.tabIndex = -1;
  target?.focus();
}

function EmbeddedHeader(): ReactElement {
  return (
    <header className="embedded">
      <Licences />
      <a href={useSharedLink().url.href} target="_blank" rel="noopener">
        Open in Ladderscope
      </a>
    </header>
  );
}

export function Header({ help, radix, field, onRadix, onPresent, lesson, children }: Props): ReactElement {
  const pages = useContext(PagesContext);
  const current = useStore(address, ({ page }) => page);
  const links = useStore(lastLinks, ({ value }) => value);
  const [isOpen, setOpen] = useState(false);
  const page = pages.find(({ route }) => route === current);
  if (isEmbedded()) return <EmbeddedHeader />;
  return (
    <header className="header" data-open={isOpen}>
      <Button className="button skip" onClick={skip}>
        Skip ahead
      </Button>
      <h1>
        <img src="./icon.svg" alt="" width={24} height={24} />
        Ladderscope
      </h1>
      <Button className="button quiet menu" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Menu /> Menu
      </Button>
      <nav aria-label="Pages">
        {pages
          .filter(({ under }) => !under)
          .map(({ title, route }) => (
            <a
              key={route}
              aria-current={route === current ? "page" : route === page?.under}
              {...(route !== current && { href: links[route] ?? route, onClick: markReturn })}
            >
              {title}
            </a>
          ))}
      </nav>
      <p>
        {current === lessonLink() ? (
          children
        ) : (
          <BackToLesson named={lesson} className="button primary">
            {children}
          </BackToLesson>
        )}
      </p>
      {radix && onRadix && <RadixSwitch radix={radix} field={field} onChange={onRadix} />}
      <Popover heading="Link to this screen" className="button quiet" content={() => <Share />}>
        <Link />
        <span className="word">Share</span>
      </Popover>
      {onPresent && <PresentButton onPresent={onPresent} />}
      <Popover
        heading="Use it offline"
        className="button quiet"
        aria-label="Use it offline"
        title="Use it offline"
        content={() => <Offline />}
      >
        <CloudDownload />
        <span className="menu-word">Offline</span>
      </Popover>
      <Button kind="quiet" label="Switch between light and dark" onClick={switchTheme}>
        <SunMoon />
        <span className="menu-word">Light and dark</span>
      </Button>
      <Popover heading="What am I looking at?" className="button quiet" content={() => <Help {...help} />}>
        <CircleHelp />
        <span className="word">Help</span>
      </Popover>
    </header>
  );
}
