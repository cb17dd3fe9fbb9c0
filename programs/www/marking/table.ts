// A class's marks by student and task: on screen, and as the rows of a CSV.
import { html, nothing, type TemplateResult } from "lit-html";
import { type Cell, type ClassMarks, mean, type Student, totalOf } from "./class-marks";
import type { MarkingWords } from "./words";

const percent = (share: number | undefined): number | "" => (share === undefined ? "" : Math.round(100 * share));

function headings({ tasks, stops }: ClassMarks, t: MarkingWords): string[] {
  return tasks.map(({ kind }, index) => `${stops[index]}. ${t.tasks[kind]}`);
}

/** A mark that is not known is left empty. */
export function csvRows(marks: ClassMarks, t: MarkingWords): (string | number)[][] {
  const row = (student: Student) => [
    student.name,
    student.file,
    ...student.cells.map(({ share }) => percent(share)),
    percent(totalOf(student)),
  ];
  return [[t.student, t.file, ...headings(marks, t), t.total], ...marks.students.map(row)];
}

/** `open` shows a student's program. */
export function table(
  marks: ClassMarks,
  open: (student: Student, cell: Cell) => void,
  t: MarkingWords,
): TemplateResult {
  const { students, tasks } = marks;
  const mark = (student: Student, cell: Cell): TemplateResult => {
    const { share, gap, program, error } = cell;
    const text = gap ? t.gaps[gap] : error ? t.unmarked : share === undefined ? t.unrun : percent(share);
    const tone = gap || share === undefined ? "gap" : share === 1 ? "full" : share === 0 ? "none" : "";
    return html`<td class=${tone} title=${error ?? nothing}>
      ${program ? html`<button class="link" aria-label=${t.openProgram(student.name, String(text))} @click=${() => open(student, cell)}>${text}</button>` : text}
    </td>`;
  };
  // The file tells apart two students of one name, or two files of one student.
  const row = (student: Student, index: number): TemplateResult => {
    const hasNamesake = [index - 1, index + 1].some((other) => students[other]?.name === student.name);
    return html`<tr>
      <th scope="row"><bdi>${student.name}</bdi>${hasNamesake ? html` <i>${student.file}</i>` : nothing}</th>
      ${student.cells.map((cell) => mark(student, cell))}
      <td><b>${percent(totalOf(student))}</b></td>
    </tr>`;
  };
  const means = [
    ...tasks.map((_, index) => mean(students.map(({ cells }) => cells[index]?.share))),
    mean(students.map(totalOf)),
  ];
  return html`<div class="marks" tabindex="0" role="group" aria-label=${t.title}>
    <table>
      <thead><tr>${[t.student, ...headings(marks, t), t.total].map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
      <tbody>${students.map(row)}</tbody>
      <tfoot><tr><th scope="row">${t.mean(students.length)}</th>${means.map((share) => html`<td>${percent(share)}</td>`)}</tr></tfoot>
    </table>
  </div>`;
}
