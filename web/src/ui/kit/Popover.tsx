import { type ComponentProps, lazy, type ReactElement, type ReactNode, Suspense, useRef, useState } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { Boundary } from "./Boundary.tsx";

// The positioning code is a tenth of the first load, and no first step needs it.
const PopoverPanel = lazy(() => import("./PopoverPanel.tsx"));

interface Props extends Omit<ComponentProps<"button">, "content" | "ref"> {
  readonly heading: string;
  /** Called only while it is open, with a way to close it. */
  content(close: () => void): ReactNode;
}

/** A button that opens a panel. Closed, it is only a button, so a page can have dozens and still step quickly. */
export function Popover({ heading, content, className = "button", ...rest }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  function close(): void {
    setOpen(false);
    button.current?.focus({ preventScroll: true });
  }
  return (
    <>
      <button
        type="button"
        ref={button}
        className={className}
        aria-haspopup="dialog"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        {...rest}
      />
      {open && (
        <ErrorBoundary fallback={<span role="alert"> That could not be opened. Reload the page.</span>}>
          <Suspense>
            <PopoverPanel heading={heading} anchor={button} onDismiss={() => setOpen(false)} onEscape={close}>
              <Boundary>{content(close)}</Boundary>
            </PopoverPanel>
          </Suspense>
        </ErrorBoundary>
      )}
    </>
  );
}
