// Cuts out of a library all that some sample calls never reach.

import { runInNewContext } from 'node:vm';
import { rewritten } from './syntax.js';

/** By the type of a node, its members that run only sometimes. */
const BRANCHES = {
  BlockStatement: ['body'],
  SwitchCase: ['consequent'],
  IfStatement: ['consequent', 'alternate'],
  ConditionalExpression: ['consequent', 'alternate'],
  LogicalExpression: ['right'],
  FunctionExpression: ['body'],
  ArrowFunctionExpression: ['body'],
};
/** In characters. A shorter branch saves little, and is more likely a rare case than a feature. */
const SHORT = 60;

const isStatement = ({ type }) => /(Statement|Declaration)$/.test(type);

/** `code` with each branch as `write` gives it. It is told the branch, its text, and whether it is one of a list. */
const withBranches = (code, write) =>
  rewritten(code, (node, text, parent, key) =>
    BRANCHES[parent?.type]?.includes(key) && node.type !== 'FunctionDeclaration'
      ? write(node, text, Array.isArray(parent[key]))
      : text,
  );

/** `code` is a script that sets the global `library`, and `use` calls that. What was cut throws `complaint`. */
export function withoutUnreached(code, { globals, use, complaint }) {
  const reached = new Set();
  const idOf = ({ start, end }) => start * code.length + end;
  const watched = withBranches(code, (node, text, inList) => {
    const note = `reach(${idOf(node)})`;
    return !isStatement(node) ? `(${note}, ${text})` : inList ? `${note}; ${text}` : `{ ${note}; ${text} }`;
  });
  use(runInNewContext(`(function (reach) { ${watched}; return library; })`, globals)((id) => reached.add(id)));
  const cut = withBranches(code, (node, text) => {
    const isKept = reached.has(idOf(node)) || (node.end - node.start < SHORT && node.type !== 'ThrowStatement');
    return isKept ? text : isStatement(node) ? '{ throw unreached(); }' : 'unreached()';
  });
  return `function unreached() { throw new Error(${JSON.stringify(complaint)}); }\n${cut}`;
}
