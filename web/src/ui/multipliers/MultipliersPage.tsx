import "./tabs/tabs.css";
import "./multipliers.css";
import { type ReactElement, useLayoutEffect, useSyncExternalStore } from "react";
import { isPrimeLink } from "../../formats/modmul-link.ts";
import { onHashChange, pageLinks } from "../routes.ts";
import { BinaryBench } from "./BinaryBench.tsx";
import { PrimeBench } from "./prime/PrimeBench.tsx";
import { primeLink } from "./prime/state.ts";
import { binaryLink } from "./state/workbench.ts";

export function MultipliersPage(): ReactElement {
  const isPrime = useSyncExternalStore(onHashChange, () => isPrimeLink(location.hash));
  useLayoutEffect(() => {
    pageLinks.Multipliers = isPrime ? primeLink : binaryLink;
  }, [isPrime]);
  return isPrime ? <PrimeBench /> : <BinaryBench />;
}
