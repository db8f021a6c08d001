import { assignmentIn } from '../../../web/page/assignment/assignment.js';
import { slipText } from '../../../web/page/assignment/slip.js';

/** A class's chat, in which each student hands in once. */
export function chat({ link, count }) {
  const { id, tasks } = assignmentIn(link);
  const lines = Array.from({ length: count }, (_, at) => {
    const problems = tasks.map(() => ({ earned: at % 7, revealed: at % 9 === 0, firstWrong: at % 7, checks: 2 }));
    const student = { name: `学生${at}`, number: `${20270000 + ((at * 7) % count)}`, drawnFor: '' };
    const work = { score: at % 101, paper: (36 ** 3 + at).toString(36), time: 1.8e9 + at, problems };
    return `${student.name}: ${slipText({ assignment: id, ...student, ...work })}`;
  });
  return lines.join('\n');
}
