import type { ComponentProps, ReactElement } from "react";
import { Button } from "./Button.tsx";

interface Props extends ComponentProps<"span"> {
  readonly isError?: boolean;
  /** The label of its button. */
  readonly action?: string;
  onAction?(): void;
}

/** A message across the page, or nothing if it has no content. It is a span, so that it may stand in a paragraph. */
export function Notice({ isError, action, onAction, className = "", children, ...rest }: Props): ReactElement | null {
  if (!children) return null;
  return (
    <span
      className={`message ${className}`}
      data-kind={isError ? "error" : undefined}
      role={isError ? "alert" : "status"}
      {...rest}
    >
      <span>{children}</span>
      {action && <Button onClick={onAction}>{action}</Button>}
    </span>
  );
}

/** For work that failed, and may succeed another time. */
export function Failure({ error, retry }: { error: Error | null; retry(): void }): ReactElement {
  return (
    <Notice isError action="Try again" onAction={retry}>
      {error?.message}
    </Notice>
  );
}
