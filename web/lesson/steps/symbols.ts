import { chain } from '../../format/tex.js';
import type { Step } from './step.js';
import { when } from './writing.js';

const equations: Step['equations'] = (l) => ({
  symbols: [...when(!l.origin, chain(`[${l.a}]`, `[${l.y}]`)), chain(`[${l.b}]`, `[${l.y}]\\,/\\,[${l.x}]`)],
  numbers: [],
});

export const symbols: Step = { equations, blocks: () => [{ type: 'glossary' }] };
