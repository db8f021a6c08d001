// Reads and rewrites JavaScript and TypeScript by its syntax tree.

import { parseSync } from 'rolldown/utils';

const childrenOf = (node) =>
  Object.entries(node).flatMap(([key, member]) =>
    typeof member === 'object' ? [member].flat().flatMap((child) => (child?.type ? { child, key } : [])) : [],
  );

/** Calls `visit` with each node and its parent. The file's name tells the language. */
export function eachNode(file, code, visit) {
  const walk = (node, parent) => {
    visit(node, parent);
    for (const { child } of childrenOf(node)) walk(child, node);
  };
  walk(parseSync(file, code).program);
}

/** `code` with each node as `write` gives it, the inner ones first. It is told the node, its text, and where it is. */
export function rewritten(code, write) {
  const inside = (node) => {
    let [text, at] = ['', node.start];
    for (const { child, key } of childrenOf(node).sort((a, b) => a.child.start - b.child.start)) {
      // A shorthand property's key and value are the same text, and a template's pieces overlap its brackets.
      if (child.start < at || child.type === 'TemplateElement') continue;
      text += code.slice(at, child.start) + write(child, inside(child), node, key);
      at = child.end;
    }
    return text + code.slice(at, node.end);
  };
  return inside(parseSync('code.js', code).program);
}
