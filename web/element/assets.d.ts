// Made by the plugins in scripts/assets.js.

declare module '*.css' {
  const text: string;
  export default text;
}

declare module 'katex-fonts' {
  const fonts: { family: string; style: string; weight: string; base64: string }[];
  export default fonts;
}
