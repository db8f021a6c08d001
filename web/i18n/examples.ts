import { texts } from './texts.js';

export const EXAMPLE_TEXTS = texts({
  en: {
    examples: 'Examples',
    seedlings: { name: 'Seedlings', about: 'Does more light make seedlings taller? (Made up.)' },
    basic: { name: 'Four points', about: 'A textbook example, small enough to check by hand.' },
    yield: { name: 'Temperature and yield', about: 'A textbook example: the yield of a reaction at ten temperatures.' },
    scores: { name: 'Two exam scores', about: "A textbook example: five students' scores in two subjects." },
    spring: { name: 'Spring', about: 'Simulated. Force against extension: the slope is the spring constant k.' },
    ohm: { name: "Ohm's law", about: 'Simulated. Voltage against current: the slope is the resistance R.' },
    pendulum: { name: 'Pendulum', about: 'Simulated. T² is linear in the length L, and g = 4π²/slope.' },
    cooling: { name: 'Cooling', about: "Simulated. Water's excess over room temperature decays exponentially." },
    'anscombe-1': { name: 'Anscombe 1', about: 'Four sets with almost the same line (Anscombe, 1973). Here it suits.' },
    'anscombe-2': { name: 'Anscombe 2', about: 'The same line, but the points follow a curve (Anscombe, 1973).' },
    'anscombe-3': { name: 'Anscombe 3', about: 'The same line, tilted by one outlier (Anscombe, 1973).' },
    'anscombe-4': { name: 'Anscombe 4', about: 'The same line, its slope set by one point alone (Anscombe, 1973).' },
    cars: { name: 'Stopping distance', about: 'Speed and stopping distance of 50 cars in the 1920s (Ezekiel, 1930).' },
    women: { name: 'Height and weight', about: 'Mean weight by height, US women aged 30–39 (World Almanac, 1975).' },
    pressure: { name: 'Vapour pressure', about: "Mercury's vapour pressure: ln p is linear in 1/T (Weast, 1973)." },
  },
  'zh-CN': {
    examples: '示例',
    seedlings: { name: '光照与株高', about: '每天光照越久，幼苗长得越高吗？（虚构数据）' },
    basic: { name: '四个点', about: '教材例题：数据很少，可以手算验证。' },
    yield: { name: '温度与得率', about: '教材例题：某化学反应在十个温度下的产品得率。' },
    scores: { name: '两科成绩', about: '教材例题：五名学生两门课的成绩。' },
    spring: { name: '弹簧', about: '模拟数据。弹力与伸长量成正比，斜率是劲度系数 k。' },
    ohm: { name: '欧姆定律', about: '模拟数据。电压随电流线性变化，斜率是电阻 R。' },
    pendulum: { name: '单摆', about: '模拟数据。T² 与摆长 L 呈线性关系，g = 4π²/斜率。' },
    cooling: { name: '冷却', about: '模拟数据。水温与室温之差随时间按指数衰减。' },
    'anscombe-1': { name: '安斯库姆 1', about: '四组数据的拟合直线几乎相同，只有这组适合（Anscombe，1973）。' },
    'anscombe-2': { name: '安斯库姆 2', about: '同一条直线，点却分布在曲线上（Anscombe，1973）。' },
    'anscombe-3': { name: '安斯库姆 3', about: '同一条直线，被一个离群点拉偏（Anscombe，1973）。' },
    'anscombe-4': { name: '安斯库姆 4', about: '同一条直线，斜率全由一个点决定（Anscombe，1973）。' },
    cars: { name: '刹车距离', about: '20 世纪 20 年代 50 辆汽车的车速与刹车距离（Ezekiel，1930）。' },
    women: { name: '身高与体重', about: '美国 30～39 岁女性各身高的平均体重（《世界年鉴》，1975）。' },
    pressure: { name: '汞的蒸气压', about: 'ln p 与 1/T 呈线性关系（Weast，1973）。' },
  },
});

/** What x and y are, for the axes of the plot. */
export const EXAMPLE_AXES = texts<Record<string, { x: string; y: string } | undefined>>({
  en: { seedlings: { x: 'Daily light', y: 'Height' } },
  'zh-CN': { seedlings: { x: '每天光照时间', y: '株高' } },
});
