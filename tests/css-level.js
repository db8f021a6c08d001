// Looks up all that a style sheet uses in MDN's compatibility data.

import { generate, parse, walk } from 'css-tree';
import { SHOWN_FROM } from '../scripts/bundling/minimums.js';
import { data, lacking } from './compatibility.js';

const { css } = data;

/** What the data file under another name than the one in a sheet. */
const UNITS = [
  [/^cq/, 'container_query_length_units'],
  [/^dv/, 'viewport_percentage_units_dynamic'],
  [/^lv/, 'viewport_percentage_units_large'],
  [/^sv/, 'viewport_percentage_units_small'],
];

/** Functions are filed by their type, at either of two depths. */
const functionNamed = (name) => css.types[name] ?? Object.values(css.types).find((type) => type[name])?.[name];

/** The features of one node, each as its name and its entry in the data. */
function* featuresOf(node, { declaration, rule }) {
  const { type, name } = node;
  if (type === 'Atrule') yield [`@${name}`, css['at-rules'][name]];
  if (type === 'Feature') yield [`(${name})`, css['at-rules'].media[name.replace(/^(min|max)-/, '')]];
  if (type === 'FeatureRange') yield ['a range in a query', css['at-rules'].media.range_syntax];
  if (/^Pseudo/.test(type)) yield [`:${name}`, css.selectors[name]];
  if (type === 'Nth' && node.selector) yield [':nth-child(of)', css.selectors['nth-child'].of_syntax];
  if (type === 'NestingSelector' || (/^(Rule|Atrule)$/.test(type) && rule)) yield ['nesting', css.selectors.nesting];
  if (type === 'Function') yield [`${name}()`, functionNamed(name)];
  if (type === 'Dimension') {
    yield [node.unit, css.types.length[UNITS.find(([start]) => start.test(node.unit))?.[1] ?? node.unit]];
  }
  if (type === 'Identifier' && declaration) {
    const { property } = declaration;
    yield [`${property}: ${name}`, css.properties[property]?.[name] ?? css.types.global_keywords[name]];
  }
  if (type === 'Declaration' && !node.property.startsWith('-')) {
    const feature = css.properties[node.property];
    yield [node.property, feature ?? { unknown: true }];
    const isLaidOut = /display:(inline-)?(flex|grid)/.test(generate(rule.block));
    if (!isLaidOut) yield [`${node.property} on a block`, feature?.context_block];
  }
}

/** What in a sheet one of the oldest browsers lacks, as "feature (browsers)". What an @supports asks for is let be. */
export function tooNew(sheet) {
  const found = new Set();
  const tree = parse(sheet, { parseCustomProperty: true, onParseError: ({ message }) => found.add(message) });
  walk(tree, function (node) {
    if (node.type === 'Atrule' && node.name === 'supports') return walk.skip;
    const block = this.rule ? generate(this.rule.block) : '';
    const prefixed = ['-webkit-', '-moz-'].filter((prefix) => block.includes(prefix + (node.property ?? node.name)));
    for (const [name, feature] of featuresOf(node, this)) {
      if (feature?.unknown) found.add(`${name} (unknown)`);
      const browsers = feature?.__compat ? lacking(feature, SHOWN_FROM, prefixed) : [];
      if (browsers.length > 0) found.add(`${name} (${browsers.join(', ')})`);
    }
  });
  return [...found];
}
