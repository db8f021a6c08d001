/** In bytes, minified and gzipped. */
export const SIZE_LIMITS = { fitLine: 45_000, library: 120_000, script: 330_000 };
