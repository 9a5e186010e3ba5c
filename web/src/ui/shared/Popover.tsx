import * as Radix from "@radix-ui/react-popover";
import { type ComponentProps, type ReactElement, type ReactNode, type RefObject, useRef, useState } from "react";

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
        <Radix.Root open onOpenChange={setOpen}>
          <Radix.Anchor virtualRef={button as RefObject<HTMLButtonElement>} />
          <Radix.Portal>
            <Radix.Content
              className="popover"
              aria-label={heading}
              sideOffset={6}
              collisionPadding={10}
              onEscapeKeyDown={close}
              onInteractOutside={(event) => button.current?.contains(event.target as Node) && event.preventDefault()}
            >
              <h2>{heading}</h2>
              {content(close)}
            </Radix.Content>
          </Radix.Portal>
        </Radix.Root>
      )}
    </>
  );
}
