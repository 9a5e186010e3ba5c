// What the user has written in the schedule lab, by the challenge's id.
import { createDrafts } from "./drafts.ts";

export const scheduleDrafts = createDrafts("v1.schedule-drafts");
export const { browserDrafts, tabDrafts, markSeen, shareDraft, editorOf } = scheduleDrafts;
