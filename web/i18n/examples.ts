import { texts } from './texts.js';

export const EXAMPLE_TEXTS = texts({
  en: {
    examples: 'Examples',
    basic: { name: 'Four points', about: 'Small enough to check by hand.' },
    yield: { name: 'Temperature and yield', about: 'The yield of a reaction at ten temperatures.' },
    scores: { name: 'Two exam scores', about: "Five students' scores in two subjects." },
  },
  'zh-CN': {
    examples: '示例',
    basic: { name: '四个点', about: '数据很少，可以手算验证。' },
    yield: { name: '温度与得率', about: '某化学反应在十个温度下的产品得率。' },
    scores: { name: '两科成绩', about: '五名学生两门课的成绩。' },
  },
});
