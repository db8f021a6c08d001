// The working as sections of equations, and as LaTeX or MathML.

import { type Equation, portable } from '../../format/tex.js';
import { ANALYSIS } from '../../i18n/analysis.js';
import { EXPORT } from '../../i18n/export.js';
import { LAB } from '../../i18n/lab.js';
import { goodness } from '../../lab/goodness.js';
import { columnEquations, labEquations } from '../../lab/report.js';
import { headlineOf } from '../../lesson/headline.js';
import { STEP_NAMES, STEPS, stepIn } from '../../lesson/steps/index.js';
import type { View } from '../../lesson/view.js';
import { isLinearised, substitutionTex } from '../../models/model.js';
import { mathMLOf } from '../math.js';

export interface Section {
  readonly name: string;
  readonly title: string;
  readonly equations: readonly Equation[];
}

export function sectionsOf(view: View): Section[] {
  const { language, model } = view.state;
  const change = [...columnEquations(view), ...(isLinearised(model) ? [[substitutionTex(model)]] : [])];
  // The steps describe a straight line, which is no part of another model's working.
  const steps = (view.analysis.form.isLine ? STEP_NAMES.filter((name) => !STEPS[name].further) : []).map((name) => {
    const { title, equations } = stepIn(view, name);
    const { symbols, numbers } = equations(view.letters, view.numbers(), null);
    return { name, title, equations: [...symbols, ...numbers] };
  });
  const headline = headlineOf(view);
  return [
    { name: 'fit', title: EXPORT[language].fit, equations: headline ? [headline.equation, ...change] : [] },
    ...steps,
    { name: 'goodness', title: ANALYSIS[language].goodness, equations: goodness(view) },
    { name: 'lab', title: LAB[language].title, equations: view.isElementary ? [] : labEquations(view) },
  ].filter(({ equations }) => equations.length > 0);
}

export function latexOf(sections: readonly Section[]): string {
  const written = sections.map(({ title, equations }) =>
    [`% ${title}`, ...equations.map((equation) => `\\[ ${portable(equation)} \\]`)].join('\n'),
  );
  return `${written.join('\n\n')}\n`;
}

const MATHML = 'http://www.w3.org/1998/Math/MathML';

function node(name: string, ...children: (Node | string)[]): Element {
  const element = document.createElementNS(MATHML, name);
  element.append(...children);
  return element;
}

/** One math element and nothing else, as plain text: the form that Word turns into an equation when it is pasted. */
export function mathMLText(sections: readonly Pick<Section, 'equations'>[]): string {
  const rows = sections.flatMap(({ equations }) => equations.map(mathMLOf));
  const math = node(
    'math',
    rows.length === 1 ? rows[0] : node('mtable', ...rows.map((row) => node('mtr', node('mtd', row)))),
  );
  math.setAttribute('display', 'block');
  return new XMLSerializer().serializeToString(math);
}
