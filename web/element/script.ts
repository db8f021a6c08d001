// The entry of the classic script, whose exports become the global LeastSquaresLab.

import { register } from './index.js';

export * from './library.js';

register();
