import "./labs.css";
import type { ReactElement } from "react";
import { type Challenge, challenges } from "../../../analysis/schedule/challenges.ts";
import { programmableLadder } from "../../../cores/programmable-ladder/design.ts";
import { challengeText } from "../../../formats/challenge-text.ts";
import { attacksLink } from "../../../formats/links/attacks.ts";
import { linkToRun } from "../../../formats/links/ladder.ts";
import { leakageLink } from "../../../formats/links/leakage.ts";
import { lessonLink } from "../../../formats/links/lessons.ts";
import { markingLink } from "../../../formats/links/marking.ts";
import { verilogLink } from "../../../formats/links/verilog.ts";
import { parseSetup } from "../../../formats/typed-setup.ts";
import { WayIn } from "../../kit/WayIn.tsx";
import { Header } from "../../shell/Header.tsx";

const help = {
  paragraphs: [
    "In a lab, you change or attack a real hardware design, and it runs in your browser. Each lab has a lesson that explains what it needs.",
  ],
  keys: [],
};

const first = challenges[0] as Challenge;
const scheduleLab = linkToRun(parseSetup({ design: programmableLadder.id, curve: first.curve, k: "13" }), 0, {
  tab: "lab",
  challenge: challengeText(first),
});

const marking = markingLink.write({ challenge: first.id, sheet: "" });
const markingVerilog = markingLink.write({ challenge: "", sheet: "", exercise: "all" });

function TraceSketch(): ReactElement {
  const heights = [30, 26, 78, 33, 28, 72, 25, 82, 31, 27, 34, 76, 29];
  return (
    <>
      {heights.map((height, i) => (
        <rect
          key={height}
          x={10 + 17 * i}
          y={108 - height}
          width={12}
          height={height}
          className={height > 50 ? "marked" : "faint"}
        />
      ))}
      <path d="M4 108H236" />
    </>
  );
}

/** The correlations of a wrong guess and of a right one. */
function AttackSketch(): ReactElement {
  return (
    <>
      <path className="faint" d="M8 88l16-7 16 12 16-9 16 5 16-8 16 11 16-6 16 4 16-9 16 10 16-5 16 6 16-8 16 5" />
      <path
        className="marked"
        style={{ fill: "none" }}
        d="M8 84l16 8 16-10 16 9 16-7 16 6 16-5 16-69 16 74 16-4 16-4 16 10 16-9 16 7 16-6"
      />
      <path d="M4 108H236" />
    </>
  );
}

function ScheduleSketch(): ReactElement {
  const busy = { multiplier: [0, 1, 2, 3, 4], squarer: [0, 1, 3], adder: [2, 4] };
  return (
    <>
      <path className="faint" d="M20 10H220V110H20zM20 30H220M20 50H220M20 70H220M20 90H220M86 10V110M153 10V110" />
      {Object.entries(busy).flatMap(([unit, rows], column) =>
        rows.map((row) => (
          <rect
            key={`${unit} ${row}`}
            data-unit={unit}
            x={26 + 67 * column}
            y={14 + 20 * row}
            width={54}
            height={12}
            rx={3}
          />
        )),
      )}
    </>
  );
}

/** Lines of code, and the gates that they stand for. */
function VerilogSketch(): ReactElement {
  return (
    <>
      <path className="faint" d="M10 24H62M22 42H84M22 60H70M22 78H88M10 96H50" />
      <path className="marked dashed" d="M94 60H112" />
      <g data-unit="multiplier">
        <path d="M134 22h14a14 14 0 0 1 0 28h-14zM134 70h14a14 14 0 0 1 0 28h-14z" />
      </g>
      <g data-unit="adder">
        <path d="M190 60a14 14 0 1 0 28 0a14 14 0 1 0 -28 0h28M204 46v28" />
      </g>
      <path d="M120 29h14M120 43h14M120 77h14M120 91h14M162 36h42v10M162 84h42v-10M218 60h16" />
    </>
  );
}

export default function LabsPage(): ReactElement {
  return (
    <>
      <Header help={help}>Attack a core, make one faster, or build your own.</Header>
      <main className="page labs">
        <div className="ways-in">
          <WayIn
            title="Read a key from a power trace"
            picture={<TraceSketch />}
            links={{ "Open the leakage puzzles": leakageLink.route, "Read the lesson": lessonLink("leakage") }}
          >
            A chip draws more power when more of its bits change. Look at a simulated trace, work out the secret key,
            and then try a design that gives less away.
          </WayIn>
          <WayIn
            title="Attack and defend"
            picture={<AttackSketch />}
            links={{ "Open the attack lab": attacksLink.route, "Read the lesson": lessonLink("attacks") }}
          >
            Recover a whole key from hundreds of noisy traces, or from faults. Then switch on defences in the hardware,
            and find out which attacks still work.
          </WayIn>
          <WayIn
            title="Write a schedule"
            picture={<ScheduleSketch />}
            links={{ "Open the schedule lab": scheduleLab, "Read the lesson": lessonLink("schedule-lab") }}
          >
            Decide what the multiplier, the squarer and the adder do in each clock cycle. The hardware runs your
            schedule, and the challenges ask for fewer cycles or fewer registers.
          </WayIn>
          <WayIn
            title="Write Verilog"
            picture={<VerilogSketch />}
            links={{ "Open the Verilog lab": verilogLink.route, "Read the lesson": lessonLink("verilog") }}
          >
            Build the units yourself, from a squarer of four bits to a multiplier of 163. Each one is checked as you go,
            and then runs inside a real accelerator.
          </WayIn>
        </div>
        <p className="for-lecturers">
          For lecturers: <a href={marking}>mark a class’s schedules</a> or <a href={markingVerilog}>their Verilog</a> by
          dropping their files on a page, or <a href={lessonLink("sheets")}>set homework on your own curve</a>.
        </p>
      </main>
    </>
  );
}
