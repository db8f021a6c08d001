// The entry of the classic script, whose exports become the global LeastSquaresLab.

import './index.js';

export * from '../api/index.js';
export { readTable } from '../table/index.js';
