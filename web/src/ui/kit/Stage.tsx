// Present mode: one figure fills the screen, in type that the back row can read.
import "./stage.css";
import { ChevronLeft, ChevronRight, Maximize, X } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import { createPortal } from "react-dom";
import { takeFocus } from "../../app/scroll.ts";
import { Boundary } from "./Boundary.tsx";
import { Button } from "./Button.tsx";
import { enterFullScreen, leaveFullScreen } from "./full-screen.ts";

interface Props {
  readonly title: ReactNode;
  /** The inputs that the figure is of, such as k and P. */
  readonly given?: ReactNode;
  /** Where it stands, such as the cycle. */
  readonly place?: ReactNode;
  /** What a clicker does. Left out for a figure that has no steps. */
  onStep?(direction: 1 | -1): void;
  onLeave(): void;
  /** The presenter's own controls, which are smaller, since the room need not read them. */
  readonly controls?: ReactNode;
  /** A column. The child with the class "stage" takes the height that is left. */
  readonly children: ReactNode;
}

/** Hides the page meanwhile, and gives it back scrolled and focused as it was. */
function coverPage(stage: HTMLElement): () => void {
  const page = document.getElementById("root") as HTMLElement;
  const focused = document.activeElement as HTMLElement;
  const top = scrollY;
  page.hidden = true;
  document.documentElement.dataset.presenting = "";
  takeFocus(stage);
  return () => {
    delete document.documentElement.dataset.presenting;
    page.hidden = false;
    scrollTo({ top });
    takeFocus(focused);
    // One stage may be giving way to another.
    queueMicrotask(() => "presenting" in document.documentElement.dataset || leaveFullScreen());
  };
}

export function Stage({ title, given, place, onStep, onLeave, controls, children }: Props): ReactElement {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => coverPage(element.current as HTMLElement), []);

  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    // In the code editor, Escape frees the Tab key.
    if ((event.composedPath()[0] as HTMLElement).isContentEditable) return;
    if (event.key === "Escape" && !document.querySelector("[role=dialog]")) onLeave();
    if (!onStep || (event.key !== "PageDown" && event.key !== "PageUp")) return;
    event.preventDefault();
    onStep(event.key === "PageDown" ? 1 : -1);
  });
  useEffect(() => {
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  }, []);

  return createPortal(
    <main ref={element} className="present" tabIndex={-1}>
      <header>
        <h1>{title}</h1>
        {given && <p data-testid="given">{given}</p>}
        {place && <p data-testid="total">{place}</p>}
      </header>
      <Boundary>{children}</Boundary>
      <div className="row presenter">
        {onStep && (
          <>
            <Button aria-label="Back" title="Page Up" onClick={() => onStep(-1)}>
              <ChevronLeft />
            </Button>
            <Button kind="primary" aria-label="Forward" title="Page Down" onClick={() => onStep(1)}>
              <ChevronRight />
            </Button>
          </>
        )}
        {controls}
        <Button className="button full-screen" label="Full screen" onClick={enterFullScreen}>
          <Maximize />
        </Button>
        <Button isSingleClick onClick={onLeave}>
          <X /> Leave
        </Button>
      </div>
    </main>,
    document.body,
  );
}
