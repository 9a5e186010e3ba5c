import { createStore } from "zustand/vanilla";

/** A line that every picture saved from this page must carry, since a picture travels without its page. */
export const pictureNote = createStore(() => "");
