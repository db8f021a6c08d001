// Chooses the property names that a classic script can shorten with nobody able to tell.
//
// A name matters only where it leaves the code: as text, in data, or to other code. So a name is shortened only if
// nothing has it but methods, which are in no JSON and no list of keys, texts in web/i18n and parts of KaTeX. It must
// also be read after a dot, and be no word of any string, of the platform, of another package or of a public class.

import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { root } from '../shell.js';
import { eachNode } from './syntax.js';

const wordsOf = (text) => text.match(/[\w$]+/g) ?? [];
const read = (...path) => readFileSync(join(...path), 'utf8');

const LIBS = dirname(createRequire(import.meta.url).resolve('typescript'));
const PLATFORM = readdirSync(LIBS)
  .filter((name) => /^lib\.(dom|es).*\.d\.ts$/.test(name))
  .flatMap((name) => wordsOf(read(LIBS, name).replace(/\/\*[\s\S]*?\*\//g, '')));

/** Hosts and tests call the methods of these classes. */
const PUBLIC = /^web\/(api\/|element\/(lab-element|figure)\.ts|state\/store\.ts)/;

/** The names that a file of ours gives to data, and its strings, which may be only in its types. */
function exposedIn(file) {
  const names = [];
  eachNode(file, read(root, file), ({ type, key, left, parameter, literal }, parent) => {
    const isHidden = type === 'MethodDefinition' ? !PUBLIC.test(file) : parent?.type === 'ObjectPattern';
    if (key && !isHidden) names.push(key.name ?? key.value);
    if (type === 'AssignmentExpression') names.push(left.property?.name);
    if (parameter) names.push((parameter.left ?? parameter).name);
    if (literal) names.push(literal.value);
  });
  return names;
}

/** The names in `script` that are both given and read after a dot, and that none of its strings can spell. */
function unspelledIn(script) {
  const [given, used, words, stems] = [new Set(), new Set(), new Set(), []];
  eachNode('script.js', script, ({ type, key, left, property, computed, value }, parent) => {
    if (type === 'Literal' || type === 'TemplateElement') {
      for (const word of wordsOf(`${value?.cooked ?? value}`)) words.add(word);
    }
    if (type === 'AssignmentExpression' && !left.computed) given.add(left.property?.name);
    if (computed) stems.push(...((key ?? property).quasis?.flatMap((piece) => wordsOf(piece.value.raw)) ?? []));
    else if (key) (parent.type === 'ObjectPattern' ? used : given).add(key.name);
    else if (property) used.add(property.name);
  });
  // A template that is a key has a word, a number or a letter or two beside its stem.
  const isFilling = (rest) => rest.length < 3 || words.has(rest) || words.has(rest[0].toLowerCase() + rest.slice(1));
  const isSpelled = (name) =>
    words.has(name) || stems.some((stem) => name.includes(stem) && isFilling(name.replace(stem, '')));
  return [...given].filter((name) => name && used.has(name) && !isSpelled(name));
}

/** `files` are the inputs of `script`, as esbuild names them. */
export function privateNames(files, script) {
  const others = files.filter((file) => /\.[jt]s$/.test(file) && !/katex|^web\/i18n/.test(file));
  const kept = new Set([
    ...PLATFORM,
    ...wordsOf(read(root, 'web/engine/whole.d.ts')),
    ...others.flatMap((file) => (/^web\/.*\.ts$/.test(file) ? exposedIn(file) : wordsOf(read(root, file)))),
  ]);
  return unspelledIn(script).filter((name) => !kept.has(name));
}
