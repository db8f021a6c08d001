/**
 * Escapes every character beyond ASCII. An escaped surrogate pair is still one character under the u flag, and a
 * backslash before such a character meant nothing. Only a template's `raw` strings would show an escape, so a test keeps
 * those ASCII in the source.
 */
export const toAscii = (script) =>
  script.replace(/\\[\0-\x7f]|\\?([^\0-\x7f])/g, (whole, unit) =>
    unit ? `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}` : whole,
  );

/** For a place inside <script>: "<!--" would change how the HTML parser looks for the end tag. */
export const toInline = (script) => script.replaceAll('<!--', '<!\\x2d-');
