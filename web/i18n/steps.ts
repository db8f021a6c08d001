// The words of the steps, under their names in the registry. TeX stands between dollar signs.

import { texts } from './texts.js';

/** The notation's letters as TeX, and the form of the fit. */
interface Context {
  readonly x: string;
  readonly y: string;
  readonly a: string;
  readonly b: string;
  readonly trueA: string;
  readonly trueB: string;
  readonly S: string;
  readonly meanX: string;
  readonly meanY: string;
  readonly weighted: boolean;
  readonly origin: boolean;
}

const step = (title: string, body: (c: Context) => string) => ({ title, body });

export const STEP_TEXTS = texts({
  en: {
    relation: step('A linear relation', (c) =>
      c.origin
        ? `Here $${c.y}$ is taken to be proportional to $${c.x}$: the line passes through the origin. Its slope $${c.trueB}$ is the change in $${c.y}$ when $${c.x}$ grows by 1.`
        : `Two quantities are linearly related when their graph is a straight line. The intercept $${c.trueA}$ is the value of $${c.y}$ at $${c.x}=0$. The slope $${c.trueB}$ is the change in $${c.y}$ when $${c.x}$ grows by 1. They are proportional only if $${c.trueA}=0$.`,
    ),
    fitted: step(
      'The fitted line',
      (c) =>
        `Measured points $(${c.x}_i,${c.y}_i)$, $i=1,\\dots,n$, seldom lie on one line, so we estimate ${c.origin ? `the slope $${c.b}$` : `the intercept $${c.a}$ and the slope $${c.b}$`} from them. The height of that line at $${c.x}_i$ is the fitted value $\\hat{${c.y}}_i$.`,
    ),
    residual: step(
      'Residuals',
      () =>
        'A residual is what was measured less what the line says: the vertical gap from the line to the point. It is positive above the line and negative below it.',
    ),
    squares: step(
      'The sum of squared residuals',
      (c) =>
        `Residuals of opposite sign would cancel in a sum, so we square each first${c.weighted ? `, and weight it by $w_i=1/\\sigma_i^2$, where $\\sigma_i$ is the uncertainty of $${c.y}_i$, so that precise points count for more` : `. $${c.S}$ is the total area of the squares on the plot`}. Least squares picks the line with the smallest $${c.S}$.`,
    ),
    derivatives: step('Setting the derivatives to zero', (c) =>
      c.origin
        ? `$${c.S}$ is a quadratic in the slope that opens upwards. At its lowest point its derivative is zero.`
        : `$${c.S}$ is a quadratic in $${c.a}$ and $${c.b}$, shaped like a bowl. At the bottom it is level in both directions, so both partial derivatives are zero.`,
    ),
    normal: step('The normal equations', (c) =>
      c.origin
        ? 'Multiply out the sum and collect terms. With one unknown there is one normal equation.'
        : 'Multiply out the sums and collect terms. That leaves two linear equations in two unknowns. Each is a line on the map, and the best fit lies on both.',
    ),
    solve: step('Solving', (c) =>
      c.origin
        ? 'Divide through to get the slope.'
        : `The first equation gives the intercept $${c.a}$ from the slope and the ${c.weighted ? 'weighted ' : ''}means $${c.meanX}$ and $${c.meanY}$. Put that into the second, and the slope $${c.b}$ follows.`,
    ),
    condition: step('When there is one answer', (c) =>
      c.origin
        ? `The denominator must not be zero, so some $${c.x}_i$ must differ from 0. Otherwise every slope fits equally well.`
        : `The slope's denominator must not be zero: there must be at least two points, and the $${c.x}_i$ must not all be equal. Otherwise every line through the centroid fits equally well, and the two normal equations say the same thing.`,
    ),
    properties: step('Properties', (c) =>
      c.origin
        ? `The residuals times $${c.x}_i$ sum to zero${c.weighted ? ' under the weights' : ''}, which is the normal equation again. The residuals alone need not, and the line need not pass through the centroid.`
        : `The line passes through the centroid $(${c.meanX},${c.meanY})$. ${c.weighted ? 'Under the weights, the' : 'The'} residuals sum to zero, and so do the residuals times $${c.x}_i$: their pulls on the line balance. These are the normal equations again, and a good check on your arithmetic.`,
    ),
    symbols: step(
      'Symbols and units',
      (c) =>
        `${c.origin ? 'The' : `The intercept has the unit of $${c.y}$. The`} slope has the unit of $${c.y}$ divided by that of $${c.x}$. Square brackets mean “the unit of”.`,
    ),
  },
  'zh-CN': {
    relation: step('线性关系', (c) =>
      c.origin
        ? `这里假定 $${c.y}$ 与 $${c.x}$ 成正比，即直线经过原点。斜率 $${c.trueB}$ 是 $${c.x}$ 每增加 1 时 $${c.y}$ 的改变量。`
        : `两个量的图像是一条直线，就说它们有线性关系。截距 $${c.trueA}$ 是 $${c.x}=0$ 时 $${c.y}$ 的值；斜率 $${c.trueB}$ 是 $${c.x}$ 每增加 1 时 $${c.y}$ 的改变量。只有 $${c.trueA}=0$ 时，两者才成正比。`,
    ),
    fitted: step(
      '拟合直线',
      (c) =>
        `测得的点 $(${c.x}_i,${c.y}_i)$（$i=1,\\dots,n$）很少恰好落在一条直线上，只能由它们估计${c.origin ? `斜率 $${c.b}$` : `截距 $${c.a}$ 和斜率 $${c.b}$`}。这条直线在 $${c.x}_i$ 处的高度叫做拟合值 $\\hat{${c.y}}_i$。`,
    ),
    residual: step(
      '残差',
      () => '观测值减去拟合值叫做残差，也就是点与直线在竖直方向上的偏差。点在直线上方时为正，在下方时为负。',
    ),
    squares: step(
      '残差平方和',
      (c) =>
        `残差有正有负，直接相加会互相抵消，所以先平方再求和。${c.weighted ? `每一项还要乘以权 $w_i=1/\\sigma_i^2$（$\\sigma_i$ 是 $${c.y}_i$ 的不确定度），让测得准的点起更大的作用` : `$${c.S}$ 就是图中各正方形的面积之和`}。使 $${c.S}$ 最小的那条直线，就是最小二乘法的答案。`,
    ),
    derivatives: step('求偏导', (c) =>
      c.origin
        ? `$${c.S}$ 是斜率的二次函数，开口向上。在最低点，它的导数为零。`
        : `$${c.S}$ 是 $${c.a}$、$${c.b}$ 的二次函数，形状像一只碗。碗底沿两个方向都是平的，所以两个偏导数都为零。`,
    ),
    normal: step('正规方程', (c) =>
      c.origin
        ? '把和式展开并整理。只有一个未知数，所以只有一个正规方程。'
        : '把和式展开并整理，得到一个二元一次方程组，叫做正规方程。每个方程是等高线图上的一条直线，最佳拟合同时在这两条直线上。',
    ),
    solve: step('求解', (c) =>
      c.origin
        ? '两边同除以系数，就得到斜率。'
        : `由第一个方程，截距 $${c.a}$ 可以用斜率和${c.weighted ? '加权' : ''}平均值 $${c.meanX}$、$${c.meanY}$ 表示；代入第二个方程，就解出斜率 $${c.b}$。`,
    ),
    condition: step('有唯一解的条件', (c) =>
      c.origin
        ? `分母不能为零，即至少有一个 $${c.x}_i$ 不为 0。否则任何斜率都拟合得一样好。`
        : `斜率的分母不能为零：至少要有两个点，而且 $${c.x}_i$ 不全相等。否则过样本中心点的每条直线都拟合得一样好，两个正规方程实际上是同一个。`,
    ),
    properties: step('性质', (c) =>
      c.origin
        ? `残差与 $${c.x}_i$ 之积的${c.weighted ? '加权' : ''}和为零，这正是正规方程。残差本身的和不一定为零，直线也不一定经过样本中心点。`
        : `拟合直线一定经过样本中心点 $(${c.meanX},${c.meanY})$。残差的${c.weighted ? '加权' : ''}和为零，残差与 $${c.x}_i$ 之积的${c.weighted ? '加权' : ''}和也为零：各点对直线的“拉力”恰好平衡。这两式正是正规方程，可以用来验算。`,
    ),
    symbols: step(
      '符号与量纲',
      (c) =>
        `${c.origin ? '' : `截距的单位与 $${c.y}$ 相同；`}斜率的单位是 $${c.y}$ 的单位除以 $${c.x}$ 的单位。方括号表示“……的单位”。`,
    ),
  },
});
