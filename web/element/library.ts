// What the global LeastSquaresLab has.

export * from '../api/index.js';
export { readTable } from '../table/index.js';
