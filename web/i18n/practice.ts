import { texts } from './texts.js';

/** TeX for the parts of a question. */
interface Terms {
  /** The intercept's symbol. */
  readonly a: string;
  readonly number: (name: string) => string;
  /** An equation with the coefficients of these names. An intercept with no name stays a symbol. */
  readonly line: (intercept: string, slope: string, x?: string) => string;
  readonly curve: string | null;
  readonly change: string;
}

/** By the name of a step, which most do not have. */
type Some<T> = Record<string, T | undefined>;

export const PRACTICE = texts({
  en: {
    mode: 'Kind of practice',
    modes: { solve: 'Work by hand', sums: 'From the sums', guess: 'Guess the line' },
    level: 'Problem',
    kinds: {
      line: 'Regression line',
      correlation: 'Correlation r',
      residual: 'A residual',
      missing: 'A missing value',
      models: 'Two models',
      curve: 'A curve from sums',
    },
    levels: ['Integers', 'Decimals', 'A curve'],
    own: 'My data',
    given: 'Given data',
    unfit: (most: number) =>
      `An exercise needs a straight line through 2 to ${most} points, with no weights or dates and not all at the same x.`,
    another: 'Another',
    more: 'Notation, problem number, worksheet',
    seed: 'Problem number',
    table: 'The data of the problem',
    stories: {
      plain: 'The table gives values of $x$ and $y$.',
      spring: 'A spring has length $y$ when it carries a mass $x$.',
      wire: 'A copper coil has resistance $y$ at temperature $x$.',
      candle: 'A candle has height $y$ after burning for a time $x$.',
      culture: 'A culture has concentration $y$ of bacteria after a time $x$.',
      medicine: 'A medicine has concentration $y$ in the blood after a time $x$.',
      gas: 'The air in a syringe reads pressure $y$ at volume $x$.',
      adverts: 'A firm has sales $y$ when it spends $x$ on advertising.',
      price: 'An item has daily sales $y$ at price $x$.',
    },
    asks: {
      line: (t: Terms) =>
        `${t.curve ? `Put $${t.change}$ and use the values given to fit $${t.curve}$` : 'Find the least-squares line'}, then predict $y$ at $x=${t.number('at')}$.`,
      correlation: (_: Terms) => 'Find the correlation $r$, and say what it means. It is strong if $|r|\\geq 0.75$.',
      residual: (t: Terms) =>
        `The regression line is $${t.line('', 'slope')}$. Find $${t.a}$, and the residual at the point $(${t.number('at')},${t.number('observed')})$.`,
      missing: (t: Terms) => `The regression line is $${t.line('intercept', 'slope')}$. Find the missing value $m$.`,
      models: (t: Terms) =>
        `The models are ① $${t.line('a1', 'b1')}$ and ② $${t.line('a2', 'b2', '\\sqrt{x}')}$. Find each $R^2$, and by the better model predict $y$ at $x=${t.number('at')}$.`,
      curve: (t: Terms) =>
        `Put $${t.change}$ and use the values given to fit $${t.curve}$, then predict $y$ at $x=${t.number('at')}$.`,
    },
    reference: (items: string[]) => `Given: ${items.join(', ')}.`,
    digits: (digits: number) =>
      `Use fractions, or keep at least ${digits} significant digits in each answer, with no rounding inside a formula.`,
    so: ', so: ',
    keep: (digits: number) => `Keep ${digits} significant digits.`,
    choices: {
      strength: ['Strong and positive', 'Moderate and positive', 'Strong and negative', 'Moderate and negative'],
      better: ['Model ①', 'Model ②'],
    } as Some<string[]>,
    rules: {
      correlation: { strength: 'Look at the sign of $r$, and at $|r|$.' },
      missing: { meanY: 'The line passes through $(\\bar{x},\\bar{y})$.' },
      models: { better: 'The larger $R^2$, the better the fit.', prediction: 'Put $x$ into the better model.' },
    } as Some<Some<string>>,
    quantities: {
      meanX: 'mean of x',
      meanY: 'mean of y',
      xx: 'x² term',
      xy: 'xy term',
      yy: 'y² term',
      slope: 'slope',
      intercept: 'intercept',
      prediction: 'prediction',
      r: 'correlation',
      strength: 'what r says',
      residual: 'residual',
      missing: 'missing value',
      rSquared1: 'R² of ①',
      rSquared2: 'R² of ②',
      better: 'the better model',
    },
    verdicts: { right: '✓ right', rounded: '✓ right', carried: '↳ carried', wrong: '✗ wrong', blank: '' },
    check: 'Check',
    helps: ['Hint', 'Show this step', 'Show the solution'],
    next: (step: string) => `Next, work out ${step}.`,
    firstWrong: (step: string) => `The first wrong step is ${step}.`,
    slips: {
      'summed-first': 'Square or multiply first, then add: $\\sum x^2$ is not $(\\sum x)^2$.',
      'missing-n': 'An $n$ is missing. In a slope, check the numerator and the denominator.',
      'axes-swapped': '$x$ and $y$ have changed places.',
      'coefficients-swapped': 'The slope and the intercept have changed places. The slope is the factor of $x$.',
      sign: 'Check the signs.',
      'upside-down': 'The fraction is upside down.',
      'still-logarithm': 'That is $\\ln y$. Turn it back into $y$.',
      'few-digits': 'It is rounded too far.',
      'rounded-early': 'It is rounded too far, which has moved a later result by over 2%.',
      'rounded-inside':
        'Rounding inside the formula can put it this far off. Work it again, and round only the result.',
      'not-substituted': 'Change the variable first.',
      'missing-root': 'The square root is missing.',
      'residual-reversed': 'A residual is the observed value minus the predicted one.',
      'on-the-line': 'The line passes through $(\\bar{x},\\bar{y})$, but need not pass through any point.',
      'unexplained-share': 'Take this ratio from 1.',
      'other-model': 'That is for the other model.',
      unreadable: 'Write a number such as -2.5 or 7/10.',
    },
    carried: '“Carried” is the right method on an earlier error.',
    rounded: 'Your rounding has moved some values, by 2% at most.',
    solved: 'All correct.',
    solution: 'Solution',
  },
  'zh-CN': {
    mode: '练习方式',
    modes: { solve: '手算练习', sums: '由参考数据求解', guess: '猜直线' },
    level: '题型',
    kinds: {
      line: '求回归方程',
      correlation: '相关系数',
      residual: '残差',
      missing: '求缺失数据',
      models: '选择模型',
      curve: '非线性回归',
    },
    levels: ['整数', '小数', '曲线'],
    own: '我的数据',
    given: '指定数据',
    unfit: (most) => `用作题目的数据须为 2 至 ${most} 个点的直线拟合，不带权、不含日期，且 x 不全相等。`,
    another: '换一题',
    more: '课程、题号与打印',
    seed: '题号',
    table: '题目数据',
    stories: {
      plain: '已知 $x$ 与 $y$ 的一组数据如下表。',
      spring: '测得弹簧所挂物体的质量 $x$ 与弹簧长度 $y$ 如下表。',
      wire: '测得铜线圈在温度 $x$ 下的电阻 $y$ 如下表。',
      candle: '测得蜡烛的燃烧时间 $x$ 与剩余高度 $y$ 如下表。',
      culture: '测得培养时间 $x$ 与细菌浓度 $y$ 如下表。',
      medicine: '测得注射后的时间 $x$ 与血药浓度 $y$ 如下表。',
      gas: '测得注射器内空气的体积 $x$ 与压强读数 $y$ 如下表。',
      adverts: '某公司的广告费 $x$（万元）与销售额 $y$（万元）如下表。',
      price: '某商品的单价 $x$（元）与日销量 $y$（件）如下表。',
    },
    asks: {
      line: (t) =>
        `${t.curve ? `令 $${t.change}$，用表中数值拟合 $${t.curve}$` : '用最小二乘法求 $y$ 关于 $x$ 的经验回归方程'}，并预测 $x=${t.number('at')}$ 时 $y$ 的值。`,
      correlation: () => '求样本相关系数 $r$，并判断 $y$ 与 $x$ 的线性相关程度（$|r|\\geq 0.75$ 为很强，否则为一般）。',
      residual: (t) =>
        `已知 $y$ 关于 $x$ 的经验回归方程为 $${t.line('', 'slope')}$，求 $${t.a}$ 及样本点 $(${t.number('at')},${t.number('observed')})$ 处的残差。`,
      missing: (t) => `已知 $y$ 关于 $x$ 的经验回归方程为 $${t.line('intercept', 'slope')}$，求表中 $m$ 的值。`,
      models: (t) =>
        `现有两个回归模型：① $${t.line('a1', 'b1')}$，② $${t.line('a2', 'b2', '\\sqrt{x}')}$。分别求决定系数 $R^2$，并用拟合效果更好的模型预测 $x=${t.number('at')}$ 时 $y$ 的值。`,
      curve: (t) =>
        `令 $${t.change}$，根据参考数据求经验回归方程 $${t.curve}$，并预测 $x=${t.number('at')}$ 时 $y$ 的值。`,
    },
    reference: (items) => `参考数据：${items.join('，')}。`,
    digits: (digits) => `可填分数；取近似值时至少保留 ${digits} 位有效数字，算式中间不要舍入。`,
    so: '，故选：',
    keep: (digits) => `请保留 ${digits} 位有效数字。`,
    choices: {
      strength: ['正相关，很强', '正相关，一般', '负相关，很强', '负相关，一般'],
      better: ['模型①', '模型②'],
    },
    rules: {
      correlation: { strength: '看 $r$ 的正负和 $|r|$ 的大小。' },
      missing: { meanY: '回归直线必过 $(\\bar{x},\\bar{y})$。' },
      models: { better: '$R^2$ 越大，拟合效果越好。', prediction: '把 $x$ 代入拟合效果更好的模型。' },
    },
    quantities: {
      meanX: 'x 的平均值',
      meanY: 'y 的平均值',
      xx: 'x² 项',
      xy: 'xy 项',
      yy: 'y² 项',
      slope: '斜率',
      intercept: '截距',
      prediction: '预测值',
      r: '相关系数',
      strength: '相关程度',
      residual: '残差',
      missing: '缺失的数据',
      rSquared1: '①的决定系数',
      rSquared2: '②的决定系数',
      better: '拟合更好的模型',
    },
    verdicts: { right: '✓ 正确', rounded: '✓ 正确', carried: '↳ 连带', wrong: '✗ 有误', blank: '' },
    check: '检查',
    helps: ['提示', '看这一步的答案', '看完整解答'],
    next: (step) => `下一步：${step}。`,
    firstWrong: (step) => `第一处错误在 ${step}。`,
    slips: {
      'summed-first': '应先平方或相乘，再求和：$\\sum x^2$ 不是 $(\\sum x)^2$。',
      'missing-n': '漏掉了 $n$。求斜率时，分子和分母都要检查。',
      'axes-swapped': '把 $x$ 和 $y$ 弄反了。',
      'coefficients-swapped': '把斜率和截距弄反了，斜率是 $x$ 的系数。',
      sign: '请检查正负号。',
      'upside-down': '分子和分母颠倒了。',
      'still-logarithm': '这是 $\\ln y$，还要换回 $y$。',
      'few-digits': '这个数舍入过多。',
      'rounded-early': '这个数舍入过多，使后面的结果偏差超过 2%。',
      'rounded-inside': '算式中间的舍入就可能造成这样的偏差。请重算一遍，只对结果舍入。',
      'not-substituted': '要先换元，再代入。',
      'missing-root': '漏掉了根号。',
      'residual-reversed': '残差是观测值减去预测值。',
      'on-the-line': '回归直线必过 $(\\bar{x},\\bar{y})$，但不一定过样本点。',
      'unexplained-share': '还要用 1 减去这个比值。',
      'other-model': '这是另一个模型的结果。',
      unreadable: '请填写数字，如 -2.5 或 7/10。',
    },
    carried: '“连带”：方法正确，但沿用了前面的错误。',
    rounded: '有的结果因舍入而与解答略有偏差，不超过 2%。',
    solved: '全部正确。',
    solution: '解答',
  },
});
