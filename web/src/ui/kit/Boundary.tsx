import { type ReactElement, type ReactNode, Suspense } from "react";
import { ErrorBoundary, type FallbackProps } from "react-error-boundary";
import { Notice } from "./Notice.tsx";

function Failed({ error }: FallbackProps): ReactElement {
  return (
    <Notice isError action="Reload" onAction={() => location.reload()}>
      This part of the page could not be shown: {error instanceof Error ? error.message : "unknown error"}
    </Notice>
  );
}

/** Keeps a part that fails, or that cannot be fetched, from blanking the page. */
export function Boundary({ children }: { children: ReactNode }): ReactElement {
  return (
    <ErrorBoundary FallbackComponent={Failed}>
      <Suspense fallback={<p className="note">Loading…</p>}>{children}</Suspense>
    </ErrorBoundary>
  );
}
