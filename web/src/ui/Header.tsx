import "./header.css";
import { CircleHelp, Link, SunMoon } from "lucide-react";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { writeLink } from "../formats/link.ts";
import { radixes } from "../formats/notation.ts";
import { currentLink } from "./ladder/state/address.ts";
import { useView } from "./ladder/state/hooks.ts";
import { fullSizeExample, page, position } from "./ladder/state/page.ts";
import { shortcuts } from "./ladder/state/shortcuts.ts";
import { CopyButton } from "./shared/CopyButton.tsx";
import { Prose } from "./shared/Maths.tsx";
import { Popover } from "./shared/Popover.tsx";
import { Segmented } from "./shared/Segmented.tsx";
import { switchTheme } from "./theme.ts";

function Share(): ReactElement {
  const link = useStore(position, () => new URL(currentLink() ?? location.hash, location.href).href);
  return (
    <>
      <p className="full-value">{link}</p>
      <CopyButton text={link} />
      <p className="note">
        <Prose>It opens on this very cycle. It contains $k$, so never use a real secret here.</Prose>
      </p>
    </>
  );
}

const primer = [
  "The chip computes $kP$: the point $P$ of an elliptic curve, added to itself $k$ times. It reads the key $k$ one bit at a time and keeps two points, $jP$ and $(j + 1)P$. That is the Montgomery ladder.",
  "Numbers are polynomials in $z$ whose coefficients are bits, so 0x9 is $z³ + 1$ and adding is XOR. A pair $(X : Z)$ stands for a point whose $x$ is $X/Z$, which puts off the slow division until the end. The point at infinity, the zero of the curve, has $Z = 0$.",
  "“RTL” is the real hardware design, simulated here. The “model” is a separate program that says what each register should hold. Click a unit to look inside it, or a register’s RTL value to flip one of its bits.",
];

function Help(): ReactElement {
  return (
    <>
      {primer.map((paragraph) => (
        <p key={paragraph}>
          <Prose>{paragraph}</Prose>
        </p>
      ))}
      <dl className="shortcuts">
        {shortcuts.map(([keys, action]) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function Header(): ReactElement {
  const radix = useView("radix");
  return (
    <header className="header">
      <h1>
        <img src="./icon.svg" alt="" width={24} height={24} />
        Ladderscope
      </h1>
      <p>
        <Prose>Step a real hardware design as it multiplies a curve point $P$ by a key $k$.</Prose>{" "}
        <a href={writeLink(fullSizeExample)}>Try it at full size, on B-163</a>
      </p>
      <Segmented
        label="Show values as"
        choices={radixes}
        value={radix}
        onChange={(choice) => page.getState().setView({ radix: choice })}
      />
      <Popover heading="Link to this position" className="button quiet" content={() => <Share />}>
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
      <Popover heading="What am I looking at?" className="button quiet" content={() => <Help />}>
        <CircleHelp />
        Help
      </Popover>
    </header>
  );
}
