import "../../views/comparison/papers.css";
import type { ReactElement } from "react";
import { paperById, paperIds } from "../../../../../content/papers/papers.ts";
import { comparison } from "../../../app/stores/comparison.ts";
import type { Comparison } from "../../../formats/links/compare.ts";
import { Paragraph, Prose } from "../../kit/Maths.tsx";
import { Segmented } from "../../kit/Segmented.tsx";
import { BesideOurs } from "../../views/comparison/BesideOurs.tsx";
import PublishedTable from "../../views/comparison/PublishedTable.tsx";

const goTo = (id: string): void => document.getElementById(`correction-${id}`)?.focus();

export function PapersTab({ paper, assumptions }: Comparison): ReactElement {
  const { citation, summary, tables, corrections } = paperById(paper);
  return (
    <>
      <div className="paper-choice">
        <Segmented
          label="Paper"
          choices={paperIds}
          value={paper}
          onChange={(id) => comparison.setState({ paper: id })}
          render={(id) => paperById(id).authors}
        />
      </div>
      <div>
        <Paragraph className="paper-citation">{citation}</Paragraph>
        <Paragraph>{summary}</Paragraph>
      </div>

      <h2 className="part">Published beside ours</h2>
      <BesideOurs key={paper} paper={paper} assumptions={assumptions} />

      <h2 className="part">Corrections</h2>
      <p className="note">
        These are for anyone who builds from the paper, and each is shown by one of our tests. We read the paper as
        extracted text, without its figures, so some may be faults of our copy, or of our reading.
      </p>
      <ol className="bare-list corrections" aria-label="Corrections">
        {corrections.map(({ id, where, printed, found, mayBeOurCopy }, i) => (
          <li key={id} id={`correction-${id}`} tabIndex={-1}>
            <p>
              <span className="correction-mark">{i + 1}</span>
              <strong>{where}</strong>
              {mayBeOurCopy && <em>May be damage to our copy</em>}
            </p>
            <p>
              <span className="note">Printed</span> <Prose>{printed}</Prose>
            </p>
            <p>
              <span className="note">We find</span> <Prose>{found}</Prose>
            </p>
          </li>
        ))}
      </ol>

      <h2 className="part">Its tables, as printed</h2>
      <p className="note">Numbers in square brackets are the paper’s own references to earlier work.</p>
      <div className="halves">
        {tables.map(({ number }) => (
          <PublishedTable key={`${paper} ${number}`} paper={paper} table={number} onCorrection={goTo} />
        ))}
      </div>
    </>
  );
}
