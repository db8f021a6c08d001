// esbuild plugins that put the element's styles and KaTeX's fonts inside the script.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import subsetFont from 'subset-font';
import { root } from './shell.js';

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The glyphs that the page's TeX uses. A browser test fails if an equation needs another. */
export const FONTS = {
  'Main-Regular': `0123456789 \u00a0()[]∣+−±×⋅=≈≥≤<>,.;:/%!^ˆˉ¯…⋯∂∞Δ\u0338\ue020${LETTERS}`,
  'Math-Italic': `${LETTERS}βσπ`,
  'Size1-Regular': '()[]∑',
  'Size2-Regular': '()[]∑',
  'Size3-Regular': '()[]',
  'Size4-Regular': '()[]',
};

// Under their own names, so that these subsets never stand in for a host page's KaTeX fonts.
const renamed = (text) => text.replaceAll('KaTeX_', 'LSQ_');

async function fontModule() {
  const fonts = Object.entries(FONTS).map(async ([name, glyphs]) => {
    const font = await readFile(join(root, `node_modules/katex/dist/fonts/KaTeX_${name}.ttf`));
    const subset = await subsetFont(font, glyphs, { targetFormat: 'woff2', noHinting: true });
    const [family, style] = name.split('-');
    return {
      family: `LSQ_${family}`,
      style: style === 'Italic' ? 'italic' : 'normal',
      base64: subset.toString('base64'),
    };
  });
  return { contents: JSON.stringify(await Promise.all(fonts)), loader: 'json' };
}

// KaTeX has a rule for each pair of eleven sizes. Without \large and its kin, only text (6) and scripts (3, 1) occur.
const UNUSED_SIZE = /\.katex [^{}]*\.(?:reset-size(?![136]\b)\d+\.size\d+|reset-size\d+\.size(?![136]\b)\d+)\{[^}]*\}/g;

async function styleModule({ path }) {
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    minify: true,
    write: false,
    external: ['*.woff2', '*.woff', '*.ttf'],
  });
  const css = outputFiles[0].text.replace(/@font-face\{[^}]*\}/g, '').replace(UNUSED_SIZE, '');
  return { contents: renamed(css), loader: 'text' };
}

let fonts;

export const assets = {
  name: 'assets',
  setup(bundler) {
    bundler.onResolve({ filter: /^katex-fonts$/ }, ({ path }) => ({ path, namespace: 'fonts' }));
    bundler.onLoad({ filter: /./, namespace: 'fonts' }, () => {
      fonts ??= fontModule();
      return fonts;
    });
    bundler.onLoad({ filter: /\.css$/ }, styleModule);
  },
};
