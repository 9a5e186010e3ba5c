import "./verilog.css";
import { Check } from "lucide-react";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { exerciseById } from "../../../analysis/verilog/exercises.ts";
import { type ExerciseId, exerciseIds, exerciseTitles } from "../../../analysis/verilog/titles.ts";
import { progress, verilogLab } from "../../../app/stores/verilog-lab.ts";
import { lessonLink } from "../../../formats/links/lessons.ts";
import { exerciseLink } from "../../../formats/links/verilog.ts";
import { Header } from "../../shell/Header.tsx";
import type { HelpText } from "../../shell/Help.tsx";
import { LinkProblem } from "../../shell/LinkProblem.tsx";
import { Task } from "./Task.tsx";
import { Workspace } from "./Workspace.tsx";

const help: HelpText = {
  paragraphs: [
    "Write a module in SystemVerilog or Verilog, and check it. Yosys compiles your code in this browser, and its outputs are compared with ordinary arithmetic. Nothing is sent anywhere.",
    "Your answers are kept in this browser. A link names the exercise, and does not hold your answer: use Save to hand it in.",
  ],
  keys: [
    ["Ctrl + Enter", "In the editor: check the answer"],
    ["Ctrl + Z", "In the editor: undo, even after Start again or Open"],
    ["Esc, then Tab", "Leave the editor"],
  ],
};

function Exercises({ current }: { current: ExerciseId }): ReactElement {
  const done = useStore(progress, ({ value }) => value);
  return (
    <nav className="exercise-list" aria-label="Exercises">
      {exerciseIds.map((id, i) => (
        <a key={id} href={exerciseLink(id)} aria-current={id === current ? "page" : undefined}>
          <span data-passed={done[id]?.hasPassed}>
            {done[id]?.hasPassed ? <Check role="img" aria-label="Passed:" aria-hidden={false} /> : i + 1}
          </span>{" "}
          {exerciseTitles[id]}
        </a>
      ))}
    </nav>
  );
}

export default function VerilogPage(): ReactElement {
  const exercise = exerciseById(useStore(verilogLab).exercise);
  return (
    <>
      <Header help={help}>
        New to Verilog? <a href={lessonLink("verilog")}>Read the lesson</a>.
      </Header>
      <main className="page verilog-lab">
        <LinkProblem of={verilogLab} />
        <Exercises current={exercise.id} />
        <Task exercise={exercise} />
        <Workspace key={exercise.id} exercise={exercise} />
      </main>
    </>
  );
}
