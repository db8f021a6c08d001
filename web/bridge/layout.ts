export { LINE, MAX_DEGREE, MAX_DERIVED_POINTS, MAX_PREDICTORS } from '../engine/layout.js';
