import { minimums } from './browsers.js';
import { texts } from './texts.js';

export const PAGE = texts({
  en: {
    title: 'Linear fitting and least squares',
    otherLanguage: '中文',
    tabs: { lesson: 'Lesson', data: 'Data', analysis: 'Analysis', report: 'Report', practice: 'Practice' },
    undo: 'Undo',
    undoEdit: 'Take back the last edit',
    addPoint: 'Add a point',
    redo: 'Redo',
    clear: 'Clear',
    dismiss: 'Dismiss',
    intercept: 'intercept',
    slope: 'slope',
    handover: {
      kept: 'The headings are the same, so your model and lab settings were kept.',
      reset: 'The earlier model and lab settings belonged to other data, and no longer apply.',
      drop: 'Reset them',
      keep: 'Use them here',
    },
    notANumber: 'Type a number, such as -2.5',
    badAttribute: (name: string, value: string) => `The attribute ${name} cannot be read at “${value}”.`,
    spoken: (intercept: string, slope: string, sum: string) =>
      `Fitted line: intercept ${intercept}, slope ${slope}. Sum of squared residuals ${sum}.`,
    spokenPoint: (row: number, x: string, y: string) => `Point ${row}: ${x}, ${y}.`,
    spokenCurve: (sum: string) => `Fitted. Sum of squared residuals ${sum}.`,
    problems: {
      tooFew: 'A line needs at least two points.',
      constantX: (x: string) =>
        `All the ${x} are equal, so every line through the centroid fits equally well: no slope is unique.`,
      zeroX: (x: string) => `Every ${x} is 0, so every line through the origin fits equally well.`,
      domain: (row: number, name: string) =>
        `Point ${row} has no ${name}: a logarithm needs a positive value, a root a non-negative one and a reciprocal a non-zero one. Exclude the point or choose another model.`,
      weight: (row: number) =>
        `The σ of point ${row} gives it no finite, positive weight under this model. Exclude the point or choose another model.`,
      sigma: (row: number) => `Point ${row} needs a positive σ.`,
      range: 'A coefficient is too large or too small to compute. Shift or rescale x or y.',
      engine: `This browser cannot run WebAssembly with SIMD here, so nothing is fitted. The lesson can still be read. Use ${minimums('en')} or later, on a site that allows it.`,
    },
  },
  'zh-CN': {
    title: '线性拟合与最小二乘',
    otherLanguage: 'EN',
    tabs: { lesson: '讲解', data: '数据', analysis: '分析', report: '报告', practice: '练习' },
    undo: '撤销',
    undoEdit: '撤销刚才的修改',
    addPoint: '添加此点',
    redo: '重做',
    clear: '清空',
    dismiss: '关闭',
    intercept: '截距',
    slope: '斜率',
    handover: {
      kept: '表头相同，沿用了你之前的模型和实验设置。',
      reset: '数据已更换，原来的模型和实验设置不再使用。',
      drop: '不沿用',
      keep: '仍用原来的',
    },
    notANumber: '请输入数字，如 -2.5',
    badAttribute: (name, value) => `无法识别属性 ${name} 中的“${value}”。`,
    spoken: (intercept, slope, sum) => `拟合直线：截距 ${intercept}，斜率 ${slope}。残差平方和 ${sum}。`,
    spokenPoint: (row, x, y) => `第 ${row} 个点：${x}，${y}。`,
    spokenCurve: (sum) => `拟合完成。残差平方和 ${sum}。`,
    problems: {
      tooFew: '至少需要两个点才能确定一条直线。',
      constantX: (x) => `所有 ${x} 都相等，过样本中心点的每条直线都拟合得一样好，斜率不唯一。`,
      zeroX: (x) => `所有 ${x} 都为 0，过原点的每条直线都拟合得一样好。`,
      domain: (row, name) =>
        `第 ${row} 个点的 ${name} 没有定义：取对数须为正，开方须非负，取倒数须非零。请排除该点或换一个模型。`,
      weight: (row) => `在此模型下，由第 ${row} 个点的 σ 得不到有限的正权。请排除该点或换一个模型。`,
      sigma: (row) => `第 ${row} 个点的 σ 必须为正数。`,
      range: '系数过大或过小，无法计算。请平移 x、y 或更换单位。',
      engine: `这里无法运行带 SIMD 的 WebAssembly，因此不能拟合，但仍可阅读讲解。请使用 ${minimums('zh-CN')} 或更新的浏览器；也可能是网站禁止了它。`,
    },
  },
});
