import { type ReactElement, type ReactNode, Suspense } from "react";
import { ErrorBoundary, type FallbackProps } from "react-error-boundary";

function Failed({ error }: FallbackProps): ReactElement {
  return (
    <p className="message" data-kind="error" role="alert">
      <span>This part of the page could not be shown: {error instanceof Error ? error.message : "unknown error"}</span>
      <button type="button" className="button" onClick={() => location.reload()}>
        Reload
      </button>
    </p>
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
