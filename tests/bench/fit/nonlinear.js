// NIST's 52 runs, against ml-levenberg-marquardt with central differences that suit each start.

import { levenbergMarquardt } from 'ml-levenberg-marquardt';
import { fitModel } from '../../../web/api/index.js';
import { readFormula, treeOf } from '../../../web/bridge/formula.js';
import { PROBLEMS } from '../../fixtures/nist-nonlinear.js';
import { OURS } from './names.js';
import { race } from './race.js';

const SIGNS = { add: '+', subtract: '-', multiply: '*', divide: '/', power: '**' };
const PEER = 'ml-levenberg-marquardt';

function javascript({ op, left, right, operand, name, value }) {
  if (left) return `(${javascript(left)}${SIGNS[op]}${javascript(right)})`;
  return operand ? `(${op === 'negate' ? '-' : `Math.${op}`}(${javascript(operand)}))` : (name ?? value);
}

function runOf({ formula, x, y, estimates }, start) {
  const names = Object.keys(start);
  const model = new Function(`[${names}]`, `return (x) => ${javascript(treeOf(readFormula(formula)))}`);
  const initialValues = Object.values(start);
  const gradientDifference = initialValues.map((value) => Math.abs(value) * 1e-6);
  const tuned = { initialValues, gradientDifference, centralDifference: true, errorTolerance: 0 };
  const ours = () => {
    const { parameters } = fitModel(x, y, formula, { start });
    return names.map((name) => parameters[name]);
  };
  const peer = (maxIterations) => {
    try {
      return levenbergMarquardt({ x, y }, model, { ...tuned, maxIterations }).parameterValues;
    } catch {
      return []; // It throws on a step that overflows.
    }
  };
  const isRight = (values) => names.every((name, k) => Math.abs(values[k] / estimates[name] - 1) < 1e-8);
  // The peer has no test of convergence, so only hindsight can stop it early.
  return { ours, peer, isRight, fewest: [3, 5, 7, 10, 15, 20, 30, 50, 100].find((count) => isRight(peer(count))) };
}

export function measure() {
  const runs = PROBLEMS.flatMap((problem) => problem.starts.map((start) => runOf(problem, start)));
  return [
    ['All runs, the peer taking its default of 100 steps', runs, () => 100],
    ['Runs that the peer gets right, stopped as soon as it has', runs.filter((run) => run.fewest), (run) => run.fewest],
  ].map(([title, chosen, steps]) => {
    const contenders = {
      [OURS]: () => chosen.filter((run) => run.isRight(run.ours())).length,
      [PEER]: () => chosen.filter((run) => run.isRight(run.peer(steps(run)))).length,
    };
    const results = race(contenders, (right) => right >= chosen.length - 2);
    return {
      title,
      runs: chosen.length,
      results: results.map((each) => ({ ...each, right: contenders[each.name]() })),
    };
  });
}
