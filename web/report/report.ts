// The one description of a report, from which every export is written.

import { ANALYSIS } from '../i18n/analysis.js';
import { LAB } from '../i18n/lab.js';
import { REPORT } from '../i18n/report.js';
import { goodness, statisticsOf } from '../lab/goodness.js';
import { headlineOf } from '../lesson/headline.js';
import { STEP_NAMES, STEPS, stepIn } from '../lesson/steps/index.js';
import { SPREADS, spreads } from '../lesson/steps/writing.js';
import type { View } from '../lesson/view.js';
import { isLinearised, substitutionTex } from '../models/model.js';
import { type Block, blocksOf, equations, type Section, text } from './blocks.js';
import { fitBlocks, residualBlocks } from './fit.js';
import { counted, viewForReport } from './fitted.js';
import { pointBlocks } from './points.js';
import { predictionBlocks, resultBlocks } from './results.js';
import { ownLetters } from './symbols.js';

/** A longer table would put pages between the title and the result, and so goes last. */
const MOST_ROWS_FIRST = 35;

export function reportSections(shown: View): Section[] {
  const view = viewForReport(shown);
  const { language } = view.state;
  if (!statisticsOf(view)) return [];
  const words = REPORT[language];
  /** A result's working names Sxx after x and has n points, which may be one of her symbols. */
  const own = (block: Block): Block => {
    if (!('pieces' in block)) return block;
    const letters = ownLetters(counted(view).view);
    const written = (name: string) =>
      spreads(letters)[SPREADS.indexOf(name)] ?? (letters.total === 'N' ? '{N-2}' : name);
    return { ...block, pieces: block.pieces.map((piece) => piece.replace(/S_\{[xy]{2}\}|\{n-2\}/g, written)) };
  };
  const section = (name: string, title: string, blocks: typeof fitBlocks, isWanted: unknown = true): Section[] =>
    isWanted ? [{ name, title, blocks: () => blocks(view).map(own) }] : [];
  const { predictAt, solveAt, lab } = view.state;
  const hasResult = lab.results.some(({ formula }) => formula.trim());
  const data = section('data', words.data, pointBlocks);
  const rest = [
    ...section('fit', words.fit, fitBlocks),
    ...section('residuals', words.residuals, residualBlocks),
    ...section('lab', LAB[language].title, resultBlocks, hasResult && !view.isElementary),
    ...section('prediction', ANALYSIS[language].prediction, predictionBlocks, predictAt || solveAt),
  ];
  return view.analysis.count() > MOST_ROWS_FIRST ? [...rest, ...data] : [...data, ...rest];
}

export const titleOf = ({ state }: View): string => state.lab.title.trim() || REPORT[state.language].title;

export const reportOf = (view: View): Block[] => [
  { type: 'title', text: titleOf(view) },
  ...text(view.state.author.trim(), 'byline'),
  ...blocksOf(reportSections(view)),
];

/** The working as the lesson has it, for those who want to copy that. Its steps describe a straight line. */
export function lessonSections(view: View): Section[] {
  const { language, model } = view.state;
  const steps = (view.analysis.form.isLine ? STEP_NAMES.filter((name) => !STEPS[name].further) : []).map((name) => {
    const step = stepIn(view, name);
    const { symbols, numbers } = step.equations(view.letters, view.numbers(), null);
    return { name, title: step.title, all: [...symbols, ...numbers] };
  });
  const fit = [
    headlineOf(view)?.equation ?? [],
    ...(isLinearised(model) ? [[substitutionTex(view.analysis.form)]] : []),
  ];
  return [
    { name: 'equation', title: REPORT[language].equation, all: fit },
    ...steps,
    { name: 'goodness', title: ANALYSIS[language].goodness, all: goodness(view) },
  ].flatMap(({ all, ...names }) => (all.length > 0 ? { ...names, blocks: () => equations(all) } : []));
}
