import "../../kit/table.css";
import "./multipliers.css";
import { type ReactElement, useLayoutEffect, useSyncExternalStore } from "react";
import { primeLink } from "../../../app/stores/prime-bench.ts";
import { binaryLink } from "../../../app/stores/workbench.ts";
import { isPrimeLink } from "../../../formats/links/modmul.ts";
import { onHashChange, pageLinks } from "../../shell/routes.ts";
import { BinaryBench } from "./BinaryBench.tsx";
import { PrimeBench } from "./prime/PrimeBench.tsx";

export function MultipliersPage(): ReactElement {
  const isPrime = useSyncExternalStore(onHashChange, () => isPrimeLink(location.hash));
  useLayoutEffect(() => {
    pageLinks.Multipliers = isPrime ? primeLink : binaryLink;
  }, [isPrime]);
  return isPrime ? <PrimeBench /> : <BinaryBench />;
}
