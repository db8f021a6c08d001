// The working as sections of equations, and as LaTeX or MathML.

import { type Equation, portable } from '../../format/tex.js';
import { ANALYSIS } from '../../i18n/analysis.js';
import { EXPORT } from '../../i18n/export.js';
import { goodness } from '../../lab/goodness.js';
import { type LabResult, labResult } from '../../lab/result.js';
import { headlineOf } from '../../lesson/headline.js';
import { STEP_NAMES, STEPS, stepIn } from '../../lesson/steps/index.js';
import type { View } from '../../lesson/view.js';
import { isLinearised, substitutionTex } from '../../models/model.js';
import { mathMLOf } from '../math.js';

export interface Section {
  readonly name: string;
  readonly title: string;
  readonly equations: readonly Equation[];
  /** The lab result, which holds the reader's own symbol and unit and so is never TeX. */
  readonly statement?: LabResult['statement'];
}

export function sectionsOf(view: View): Section[] {
  const { language, model } = view.state;
  const change = isLinearised(model) ? [[substitutionTex(model)]] : [];
  // The steps describe a straight line, which is no part of another model's working.
  const steps = (view.analysis.form.isLine ? STEP_NAMES.filter((name) => !STEPS[name].further) : []).map((name) => {
    const { title, equations } = stepIn(view, name);
    const { symbols, numbers } = equations(view.letters, view.numbers(), null);
    return { name, title, equations: [...symbols, ...numbers] };
  });
  const headline = headlineOf(view);
  const lab = view.isElementary ? null : labResult(view);
  return [
    { name: 'fit', title: EXPORT[language].fit, equations: headline ? [headline.equation, ...change] : [] },
    ...steps,
    { name: 'goodness', title: ANALYSIS[language].goodness, equations: goodness(view) },
    { name: 'lab', title: ANALYSIS[language].lab.title, equations: lab?.working ?? [], statement: lab?.statement },
  ].filter(({ equations }) => equations.length > 0);
}

const LATEX_WORDS: Readonly<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
};

const latexText = (text: string) =>
  `\\text{${text.replace(/\s/g, ' ').replace(/[\\^~<>|{}$&#%_]/g, (mark) => LATEX_WORDS[mark] ?? `\\${mark}`)}}`;

export function latexOf(sections: readonly Section[]): string {
  const written = sections.map(({ title, equations, statement }) => {
    const lines = equations.map(portable);
    if (statement) lines.push(`${latexText(statement.symbol)} = ${statement.tex}\\ ${latexText(statement.unit)}`);
    return [`% ${title}`, ...lines.map((line) => `\\[ ${line} \\]`)].join('\n');
  });
  return `${written.join('\n\n')}\n`;
}

const MATHML = 'http://www.w3.org/1998/Math/MathML';

function node(name: string, ...children: (Node | string)[]): Element {
  const element = document.createElementNS(MATHML, name);
  element.append(...children);
  return element;
}

/** One math element and nothing else, as plain text: the form that Word turns into an equation when it is pasted. */
export function mathMLText(sections: readonly Pick<Section, 'equations' | 'statement'>[]): string {
  const rows = sections.flatMap(({ equations, statement }) => [
    ...equations.map((equation) => mathMLOf(portable(equation))),
    ...(statement
      ? [node('mrow', node('mtext', statement.symbol), mathMLOf(`=${statement.tex}\\ `), node('mtext', statement.unit))]
      : []),
  ]);
  const math = node(
    'math',
    rows.length === 1 ? rows[0] : node('mtable', ...rows.map((row) => node('mtr', node('mtd', row)))),
  );
  math.setAttribute('display', 'block');
  return new XMLSerializer().serializeToString(math);
}
