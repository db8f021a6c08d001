// The words of the arguments that are folded inside steps 5, 6 and 7.

import type { Context } from './steps.js';
import { texts } from './texts.js';

export const ARGUMENTS = texts({
  en: {
    terms: 'From one term to the sum',
    oneTerm: (c: Context): string =>
      `Differentiate one square by the chain rule${c.origin ? '' : ', holding the other coefficient fixed'}.`,
    allTerms: 'The derivative of a sum is the sum of the derivatives.',
    minimum: 'Why this is a minimum',
    completing: 'How the square is completed',
    spreads: (c: Context): string => (c.origin ? 'Write' : 'With a bar for a mean, write'),
    expand: (c: Context) =>
      c.origin
        ? `Multiply out each square and add. What is left is a quadratic in $${c.b}$.`
        : `Split the residual into deviations from the means and a constant. Square it and add: the ${c.weighted ? 'weighted ' : ''}deviations sum to zero, so their products with the constant drop out. The first three terms are then a quadratic in $${c.b}$.`,
    complete: (c: Context) =>
      `If $S_{xx}\\neq 0$, complete the square in $${c.b}$. A square is never negative, so no line has a smaller $${c.S}$, and only one reaches it.`,
    mine: 'With my line',
    collecting: 'Where the equations come from',
    fromSquares: (c: Context) =>
      `Set both squares to zero, and write out $S_{xx}$ and $S_{xy}$ as in step 7. The first condition times $${c.weighted ? '\\sum w_i' : 'n'}$ is the first normal equation. Times $\\sum ${c.weighted ? 'w_i ' : ''}${c.x}_i$, and added to the second condition, it gives the other.`,
    collect: (school: boolean): string =>
      school
        ? 'Moved to one side, a normal equation says that a sum over the points is zero.'
        : 'Divide by −2 and split the sum. A coefficient is the same in every term, so it comes out in front.',
    elimination: 'The elimination, line by line',
    eliminate: (c: Context) => [
      'Solve the first equation for the intercept.',
      `Put that into the second, and collect the terms in $${c.b}$.`,
      'Multiplying out shows that the two sides are sums of products of deviations, so both forms of the slope agree.',
    ],
  },
  'zh-CN': {
    terms: '从一项的导数到和的导数',
    oneTerm: (c) => `先看其中一项。${c.origin ? '' : '对一个系数求导时，把另一个看作常数。'}由复合函数的求导法则，得`,
    allTerms: '和的导数等于各项导数之和，所以',
    minimum: '为什么一定是最小值',
    completing: '配方的过程',
    spreads: (c) => (c.origin ? '记' : '用上横线表示平均值，并记'),
    expand: (c) =>
      c.origin
        ? `把各项的平方展开后求和，得到 $${c.b}$ 的二次三项式。`
        : `把残差写成离差与一个常数的组合，再平方、求和。因为离差的${c.weighted ? '加权' : ''}和为零，离差与该常数的交叉项全部消去。所得的前三项是 $${c.b}$ 的二次三项式。`,
    complete: (c) =>
      `当 $S_{xx}\\neq 0$ 时，对 $${c.b}$ 配方。平方项非负，所以 $${c.S}$ 有最小值，且只有一条直线能取到它。`,
    mine: '代入我的直线',
    collecting: '正规方程的由来',
    fromSquares: (c) =>
      `令两个平方项为零，并把 $S_{xx}$、$S_{xy}$ 展开（见第 7 步），得到下面两式。前式乘以 $${c.weighted ? '\\sum w_i' : 'n'}$，即得第一个正规方程；前式乘以 $\\sum ${c.weighted ? 'w_i ' : ''}${c.x}_i$ 再与后式相加，即得第二个。`,
    collect: (school) =>
      school
        ? '移项后可以看出，正规方程表示对各点所求的和为零。'
        : '两边同除以 −2，再把和式拆开。待求的系数与 $i$ 无关，可以提到求和号外。',
    elimination: '消元的过程',
    eliminate: (c) => [
      '由第一个方程解出截距，得',
      `代入第二个方程，合并含 $${c.b}$ 的项，得`,
      '把离差的乘积展开可知，斜率公式的两种写法是等价的。',
    ],
  },
});
