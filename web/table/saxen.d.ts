// The part of saxen that xml.ts uses; the package ships no types.
declare module 'saxen' {
  type Decode = (text: string) => string;
  export class Parser {
    on(event: 'openTag', handler: (name: string, attributes: () => Record<string, string>) => void): this;
    on(event: 'closeTag' | 'cdata', handler: (text: string) => void): this;
    on(event: 'text', handler: (text: string, decode: Decode) => void): this;
    write(xml: string): this;
    end(): void;
  }
  export const decode: Decode;
}
