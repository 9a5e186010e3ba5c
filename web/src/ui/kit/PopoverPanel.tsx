import * as Radix from "@radix-ui/react-popover";
import type { ReactElement, ReactNode, RefObject } from "react";

interface Props {
  readonly heading: string;
  readonly anchor: RefObject<HTMLButtonElement | null>;
  onDismiss(): void;
  onEscape(): void;
  readonly children: ReactNode;
}

export default function PopoverPanel({ heading, anchor, onDismiss, onEscape, children }: Props): ReactElement {
  return (
    <Radix.Root open onOpenChange={onDismiss}>
      <Radix.Anchor virtualRef={anchor as RefObject<HTMLButtonElement>} />
      <Radix.Portal>
        <Radix.Content
          className="popover"
          aria-label={heading}
          sideOffset={6}
          collisionPadding={10}
          onEscapeKeyDown={onEscape}
          onInteractOutside={(event) => anchor.current?.contains(event.target as Node) && event.preventDefault()}
        >
          <h2>{heading}</h2>
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
