/** The oldest browsers that fit: the first with WebAssembly's SIMD, or with all the syntax that is left. */
export const MINIMUMS = { chrome: '91', firefox: '101', safari: '16.4' };

/** Safari 15 cannot fit, but still runs the script, which then shows the lesson and says so. */
export const SHOWN_FROM = { ...MINIMUMS, safari: '15' };

export const SYNTAX_TARGET = Object.entries(SHOWN_FROM).map((pair) => pair.join(''));
