import * as Radix from "@radix-ui/react-popover";
import type { ReactElement, ReactNode } from "react";

interface Props {
  readonly trigger: ReactElement;
  readonly title: string;
  readonly children: ReactNode;
}

export function Popover({ trigger, title, children }: Props): ReactElement {
  return (
    <Radix.Root>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className="popover" aria-label={title} sideOffset={6} collisionPadding={10}>
          <h2>{title}</h2>
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

/** Wraps a button that closes its popover. */
export const Closing = ({ children }: { children: ReactElement }): ReactElement => (
  <Radix.Close asChild>{children}</Radix.Close>
);
