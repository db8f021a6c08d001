// All the TeX that the page may use. The build keeps the commands and the glyphs that these samples need, and no others.

const { raw } = String;

const DIGITS = '0123456789';
const LATIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const GREEK = 'αβγδεϵζηθϑικλμνξοπρστυφϕχψω ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ';

/** Brackets take another glyph at each height, and in the end are drawn. */
const HEIGHTS = [
  'x',
  raw`x_{i_i}^{2^2}`,
  raw`\frac{1}{x}`,
  raw`\frac{x^2}{x}`,
  raw`\frac{1}{x_i}`,
  raw`\frac{x^2}{\frac{1}{x}}`,
];
const column = (rows) => raw`\begin{matrix}${Array(rows).fill('x').join(raw`\\`)}\end{matrix}`;
const atEveryHeight = (around) =>
  [...HEIGHTS, ...[2, 3, 6].map(column)].map((inside) => raw`\displaystyle ${around(inside)}`);

export const TEX_LIST = [
  // Letters.
  `${DIGITS} ${LATIN}`,
  GREEK,
  raw`\alpha\beta\gamma\delta\varepsilon\epsilon\zeta\eta\theta\vartheta\iota\kappa\lambda\mu\nu\xi\pi\rho\sigma\tau`,
  raw`\upsilon\varphi\phi\chi\psi\omega \Gamma\Delta\Theta\Lambda\Xi\Pi\Sigma\Upsilon\Phi\Psi\Omega \ell\hbar`,
  raw`\mathrm{${LATIN}}`,
  raw`\mathbf{01 eruvwxy ACHIJVWXY} \boldsymbol{\beta\varepsilon\theta}`,
  raw`\text{${DIGITS} ${LATIN} —.,:;()/\%}`,
  raw`\text{\textbackslash\textasciicircum\textasciitilde\textless\textgreater\textbar\_}`,

  // Signs.
  raw`a+b-c\pm d\times e\cdot f\div g/h \% ! x' 1^\circ \infty\partial\nabla\top`,
  raw`= \approx \neq < > \leq \geq \sim \propto \perp \to \leftarrow \Rightarrow`,
  raw`. , ; : 1,\dots,n \cdots \vdots \ddots`,
  raw`\ln\lg\log\exp\sin\cos\tan\arcsin\arccos\arctan\sinh\cosh\tanh\min\max`,

  // Structures.
  raw`\hat{y} \bar{x} \tilde{x} \overline{xy} \frac{1}{2} \sqrt[3]{x}`,
  raw`\textstyle\sum_{i=1}^{n} \sum\limits_{i=1}^{n} \displaystyle\sum_{i=1}^{n} \sum\nolimits_i`,
  raw`(x) [x] \{x\} |x| \|x\| \lvert x\rvert \lVert x\rVert`,
  ...atEveryHeight((x) => raw`\left(${x}\right) \left[${x}\right] \left\{${x}\right\} \sqrt{${x}}`),
  ...atEveryHeight((x) => raw`\left|${x}\right| \left\|${x}\right.`),
  ...['pmatrix', 'bmatrix', 'vmatrix', 'cases', 'aligned'].map((name) => raw`\begin{${name}}a&b\\c&d\end{${name}}`),

  // Spaces, and the page's colours and links.
  raw`a\,b\;c\!d\ e\quad f\qquad g\hspace{2em}h\allowbreak i`,
  raw`\htmlClass{fit}{x} \htmlData{row=1}{x}`,
];
