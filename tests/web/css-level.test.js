import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { assets } from '../../scripts/assets.js';
import { root } from '../../scripts/shell.js';
import { tooNew } from '../css-level.js';

/** What an older browser may ignore, with what its reader then gets. Nothing here may decide the layout. */
const OPTIONAL = {
  'accent-color': 'ticks in the browser’s own colour',
  'break-after: avoid': 'a printed heading may end a page',
  'color-scheme': 'light scrollbars in the dark theme',
  contain: 'slower frames',
  'overflow-anchor': 'no anchoring, which is what it asks for',
  'overflow-y: clip': 'a few spare rows of scrolling after a huge table',
  'overscroll-behavior': 'the page scrolls on after the preview',
  'scrollbar-width': 'ordinary scrollbars',
  'text-size-adjust': 'nothing: only phones enlarge text, and they have it',
  ':focus-visible': 'the browser’s own focus ring',
  ':fullscreen': 'Present without full screen',
};

const files = readdirSync(root)
  .filter((name) => ['web', 'examples'].includes(name))
  .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((name) => join(root, folder, name)));

/** A sheet as the build ships it, with all that it imports. */
async function shipped(path) {
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    write: false,
    format: 'esm',
    plugins: [assets],
  });
  return (await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`)).default;
}

test('all the CSS that ships works in the oldest browsers that show the lesson', async () => {
  const sheets = await Promise.all(files.filter((path) => path.endsWith('.css')).map(shipped));
  const inline = files
    .filter((path) => /\.(html|md|js|ts)$/.test(path))
    .flatMap((path) => [...readFileSync(path, 'utf8').matchAll(/<style[^>]*>([^<]*)<\/style>|\bcss`([^`]*)`/g)])
    .map(([, tag, template]) => (tag ?? template).replace(/\$\{.*?\}/g, ''));
  expect(sheets.join()).toContain('.katex .mfrac');
  expect(inline.join()).toContain('--lsq-height');
  const needed = [...sheets, ...inline]
    .flatMap(tooNew)
    .filter((found) => !Object.keys(OPTIONAL).some((name) => [' (', ': '].some((end) => found.startsWith(name + end))));
  expect([...new Set(needed)]).toEqual([]);
});

test.each([
  ['@container (min-width: 1px) { a { top: 0 } }', '@container (chrome, firefox, safari)'],
  ['@layer base { a { top: 0 } }', '@layer (chrome, safari)'],
  ['@media (width > 1px) { a { top: 0 } }', expect.stringMatching(/^a range in a query \(chrome, safari/)],
  ['a:is(b:has(i)) { top: 0 }', ':has (chrome, firefox, safari)'],
  ['a { & b { top: 0 } }', 'nesting (chrome, firefox, safari)'],
  ['a { --height: 100dvh }', 'dvh (chrome, safari)'],
  ['a { top: calc(1px + 2cqw) }', 'cqw (chrome, firefox, safari)'],
  ['a { color: color-mix(in srgb, red, blue) }', 'color-mix() (chrome, firefox, safari)'],
  ['a { grid-template-rows: subgrid }', 'grid-template-rows: subgrid (chrome, safari)'],
  ['a { overflow: clip }', 'overflow: clip (safari)'],
  ['a { align-content: center }', 'align-content on a block (chrome, firefox, safari)'],
  ['a { translate: 1px }', 'translate (chrome)'],
  ['a { user-select: none }', 'user-select (safari)'],
  ['a { colour: red }', 'colour (unknown)'],
])('the check refuses %s', (sheet, found) => {
  expect(tooNew(sheet)).toContainEqual(found);
});
