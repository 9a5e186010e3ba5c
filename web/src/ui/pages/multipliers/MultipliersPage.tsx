import "../../views/comparison/comparison.css";
import "./multipliers.css";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { address } from "../../../app/address.ts";
import { modmulLink } from "../../../formats/links/modmul.ts";
import { BinaryBench } from "./BinaryBench.tsx";
import { PrimeBench } from "./prime/PrimeBench.tsx";

export default function MultipliersPage(): ReactElement {
  return useStore(address, ({ link }) => modmulLink.claims(link)) ? <PrimeBench /> : <BinaryBench />;
}
