// What MDN's compatibility data say of the oldest browsers.

import { createRequire } from 'node:module';
import { MINIMUMS } from '../scripts/bundling/minimums.js';

export const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** The browsers that lack a feature at their minimum. A feature has a statement for each span of versions, and each prefix. */
export function lacking({ __compat: { support } }, minimums = MINIMUMS, prefixes = []) {
  const holds = (minimum, { version_added: added, version_removed: removed, flags, alternative_name, prefix }) => {
    const [from, until] = [added, removed ?? Infinity].map((version) => Number(String(version).replace('≤', '')));
    return !flags && !alternative_name && (!prefix || prefixes.includes(prefix)) && from <= minimum && minimum < until;
  };
  // Touch events, say, are in Safari only where there is touch.
  const statements = (browser) =>
    [(support[browser].version_added === false && support[`${browser}_ios`]) || support[browser]].flat();
  return Object.keys(minimums).filter(
    (browser) => !statements(browser).some((statement) => holds(Number(minimums[browser]), statement)),
  );
}
