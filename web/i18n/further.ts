// The words of the further steps, below their opening paragraphs in steps.ts.

import { type Context, height, line } from './steps.js';
import { texts } from './texts.js';

const whole = (count: number) => count.toLocaleString('en');
const share = (part: number, all: number) => `${Number(((100 * part) / all).toFixed(1))}%`;

export const FURTHER = texts({
  en: {
    tooMany: (most: number) => `This picture is drawn for up to ${whole(most)} points.`,
    again: 'Start again',

    positive: '$r>0$: the correlation is positive. The nearer $|r|$ is to 1, the closer the points lie to a line.',
    negative: '$r<0$: the correlation is negative. The nearer $|r|$ is to 1, the closer the points lie to a line.',
    uncorrelated: '$r=0$: there is no linear correlation.',
    noR: 'One variable does not vary, so $r$ does not exist.',
    explained: (c: Context) =>
      `The total variation of $${c.y}$ about ${c.origin ? '0' : 'its mean'}, SST, is the part that the line explains, SSR, plus the part that it leaves. The coefficient of determination $R^2$ is the share explained. ${c.origin ? 'Through the origin it is not' : 'It equals'} $r^2$${c.origin ? ' in general' : ''}.`,
    areas: 'Three squares, whose areas are the total, the explained and the residual sums of squares',
    caution:
      '$r$ says nothing of shape: the four Anscombe examples have almost the same $r$. Nor does it show that one variable causes the other.',

    criteriaHeadings: (c: Context) => [`The ${c.weighted ? 'weighted ' : ''}sum made least`, 'Slope'],
    criteria: {
      squares: 'vertical gaps, squared',
      leastAbsolute: 'vertical gaps, absolute',
      xOnY: 'horizontal gaps, squared',
      perpendicular: 'distances, squared',
    },
    noLine: 'not unique',
    upright: 'vertical line',
    outlier: 'Make an outlier',
    whyVertical: (c: Context) =>
      `The gaps are vertical because we predict $${c.y}$ from $${c.x}$, and take the error to be in $${c.y}$. Predicting $${c.x}$ from $${c.y}$ gives another line, as a rule. Perpendicular distance mixes the two units, so that line changes with them.`,

    noScatter: 'Sampling needs points that scatter about the line.',
    knownSigma: 'Analysis takes the $\\sigma_i$ as known, so there $\\sigma=1$.',
    interval: (c: Context, level: string, t: string) =>
      `The ${level} confidence interval is $${c.b}\\pm t\\cdot\\mathrm{SE}$, with $t$ ≈ ${t}. To test it, take the fitted line and $\\hat{\\sigma}$ as the truth, and draw new samples at the same $${c.x}_i$.`,
    draw: (count: number) => `Draw ${whole(count)}`,
    histogram: 'Histogram of the slopes, under the normal curve that theory gives',
    frequency: 'Samples',
    noSamples: 'No samples yet.',
    tally: (count: number, covered: number, deviation: string | false, error: string) =>
      `Intervals that cover the true slope: ${whole(covered)} of ${whole(count)} (${share(covered, count)}). ${deviation ? `The slopes' standard deviation is about ${deviation}; theory gives ${error}. ` : ''}Rings are the latest sample. Up to 100 lines are drawn, dashed where the interval misses.`,

    perpendicular: (c: Context) =>
      `Moved to one side, it says that the residual vector is perpendicular to ${c.origin ? 'the column' : 'both columns'} of $\\mathbf{X}$${c.weighted ? ', with lengths and angles measured under the weights' : ''}. So the vector of fitted values is the projection of $\\mathbf{y}$ on the column space.`,
    plane: 'column space of X',
    projection: 'The vector y above the column space, and the residual at right angles to it',
    distances: (S: string) =>
      `Every line is one point of the column space, seen here edge on, and its distance from $\\mathbf{y}$ is $\\sqrt{${S}}$. The perpendicular is the shortest, wherever my line is.`,

    move: (count: number) => (count > 1 ? `${count} steps` : 'One step'),
    rate: 'Learning rate',
    centre: 'Centre x',
    pace: (rate: string, limit: string, side: number) =>
      `$\\eta$ ≈ ${rate}, ${side < 0 ? `below the limit of ${limit}, so the path converges, perhaps slowly` : side > 0 ? `above the limit of ${limit}, so the path diverges` : 'just at the limit, so the path swings to and fro'}. It starts from my line, if there is one.`,
    after: (count: number) => (count ? `Step ${count}` : 'At the start'),
    centred: (c: Context, x0: string) =>
      `With $${c.x}$ measured from ${x0}, near its mean, the intercept is $c$ and the valley hardly slants.`,
  },
  'zh-CN': {
    tooMany: (most) => `数据不超过 ${most} 个点时才绘制此图。`,
    again: '重来',

    positive: '$r>0$，两个变量正相关。$|r|$ 越接近 1，线性相关程度越强。',
    negative: '$r<0$，两个变量负相关。$|r|$ 越接近 1，线性相关程度越强。',
    uncorrelated: '$r=0$，两个变量没有线性相关关系。',
    noR: '有一个变量的取值全部相同，$r$ 不存在。',
    explained: (c) =>
      `$${c.y}$ 相对于${c.origin ? '零' : '平均值'}的总平方和 SST，等于回归平方和 SSR 与残差平方和之和。决定系数 $R^2$ 是直线所能解释的比例，${c.origin ? '直线过原点时，它一般不' : '它'}等于 $r^2$。`,
    areas: '三个正方形，面积分别为总平方和、回归平方和与残差平方和',
    caution: '$r$ 不反映散点的形状：四组安斯库姆示例的 $r$ 几乎相同。相关关系也不等于因果关系。',

    criteriaHeadings: (c) => [`使之最小的量${c.weighted ? '（加权）' : ''}`, '斜率'],
    criteria: {
      squares: '竖直距离的平方和',
      leastAbsolute: '竖直距离之和',
      xOnY: '水平距离的平方和',
      perpendicular: '垂线段长的平方和',
    },
    noLine: '不唯一',
    upright: '竖直直线',
    outlier: '制造一个离群点',
    whyVertical: (c) =>
      `取竖直距离，是因为要由 $${c.x}$ 预测 $${c.y}$，并认为误差只在 $${c.y}$ 上。反过来由 $${c.y}$ 预测 $${c.x}$，得到的一般是另一条直线。点到直线的距离混合了两种单位，所得的直线会随单位的选取而改变。`,

    noScatter: '数据点不全在直线上时，才能模拟抽样。',
    knownSigma: '“分析”中把 $\\sigma_i$ 当作已知，即取 $\\sigma=1$。',
    interval: (c, level, t) =>
      `斜率的 ${level} 置信区间为 $${c.b}\\pm t\\cdot\\mathrm{SE}$，其中 $t$ ≈ ${t}。下面把${line(c)}和 $\\hat{\\sigma}$ 当作真值，在相同的 $${c.x}_i$ 处重复抽样，加以验证。`,
    draw: (count) => `抽 ${count} 次`,
    histogram: '斜率的直方图，以及理论上的正态曲线',
    frequency: '频数',
    noSamples: '尚未抽样。',
    tally: (count, covered, deviation, error) =>
      `${count} 个置信区间中，有 ${covered} 个包含真实斜率（${share(covered, count)}）。${deviation ? `各斜率的标准差约为 ${deviation}，理论值为 ${error}。` : ''}圆圈是最近一次的样本；直线至多画 100 条，虚线表示区间未包含真值。`,

    perpendicular: (c) =>
      `移项可知，残差向量与 $\\mathbf{X}$ 的${c.origin ? '列向量' : '两列都'}正交${c.weighted ? '（长度和夹角均按加权内积计算）' : ''}。因此，${height(c)}向量是 $\\mathbf{y}$ 在列空间上的正交投影。`,
    plane: 'X 的列空间',
    projection: '列空间之外的向量 y，以及与列空间正交的残差向量',
    distances: (S) =>
      `图中的水平线是从侧面看到的列空间。每条直线对应其中的一个点，该点到 $\\mathbf{y}$ 的距离为 $\\sqrt{${S}}$。无论怎样移动我的直线，都是垂线段最短。`,

    move: (count) => `迭代 ${count} 次`,
    rate: '学习率',
    centre: '把 x 中心化',
    pace: (rate, limit, side) =>
      `$\\eta$ ≈ ${rate}，${side < 0 ? `小于临界值 ${limit}，迭代收敛，但可能很慢` : side > 0 ? `大于临界值 ${limit}，迭代发散` : '恰为临界值，迭代来回振荡'}。若已画出我的直线，则以它为初始值。`,
    after: (count) => (count ? `第 ${count} 次迭代` : '初始值'),
    centred: (c, x0) => `$${c.x}$ 改从平均值附近的 ${x0} 算起，截距记为 $c$，等高线几乎不再倾斜。`,
  },
});
