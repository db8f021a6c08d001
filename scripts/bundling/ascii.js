/**
 * esbuild leaves tagged templates unescaped, as an escape would show in their `raw` strings. With these options it
 * writes both forms out as ordinary strings, which it does escape.
 */
export const ASCII_OPTIONS = { charset: 'ascii', supported: { 'template-literal': false } };

/**
 * Escapes what is then left, in regular expressions. An escaped surrogate pair is still one character under the u
 * flag, and a backslash before such a character meant nothing.
 */
export const toAscii = (script) =>
  script.replace(/\\[\0-\x7f]|\\?([^\0-\x7f])/g, (whole, unit) =>
    unit ? `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}` : whole,
  );

/** For a place inside <script>: "<!--" would change how the HTML parser looks for the end tag. */
export const toInline = (script) => script.replaceAll('<!--', '<!\\x2d-');
