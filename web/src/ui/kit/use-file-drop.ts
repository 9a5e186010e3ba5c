import { useEffect, useEffectEvent, useState } from "react";

/**
 * The whole window takes a drop, since a near miss would make the browser leave the page for the file.
 * Gives whether files are being dragged over it.
 */
export function useFileDrop(onDrop: (dropped: DataTransfer) => void): boolean {
  const [isOver, setOver] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") onDrop(event.dataTransfer);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isOver;
}
