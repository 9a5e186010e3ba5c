import { ArrowLeft } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { markReturn } from "../../app/scroll.ts";
import { lessonToReturnTo } from "../../app/stores/lesson-return.ts";

interface Props {
  /** The lesson that the page's link names, if it names one. */
  readonly named?: string | null;
  readonly className?: string;
  /** Stands in where no lesson led here. */
  readonly children?: ReactNode;
}

export function BackToLesson({ named, className = "button", children }: Props): ReactElement | ReactNode {
  const lesson = lessonToReturnTo(named);
  if (!lesson) return children;
  return (
    <a className={className} href={lesson.link} onClick={lesson.isReturn ? markReturn : undefined}>
      <ArrowLeft /> Back to the lesson
    </a>
  );
}
