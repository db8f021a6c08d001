import { render, type TemplateResult } from 'lit';
import type { Language } from '../../i18n/texts.js';
import { loadFonts } from '../math.js';
import styles from '../styles/index.css';

/** Prints a document of its own, so that no host page is printed or changed. False where a sandbox forbids that. */
export async function printDocument(title: string, content: TemplateResult, language: Language): Promise<boolean> {
  const frame = Object.assign(document.createElement('iframe'), { title, tabIndex: -1 });
  frame.style.cssText = 'position:fixed;left:0;top:0;width:0;height:0;border:0;visibility:hidden';
  document.body.append(frame);
  const sheet = frame.contentDocument;
  const printer = frame.contentWindow as typeof window | null;
  if (!sheet || !printer) {
    frame.remove();
    return false;
  }
  sheet.title = title;
  sheet.documentElement.lang = language;
  const look = new printer.CSSStyleSheet();
  look.replaceSync(styles);
  sheet.adoptedStyleSheets = [look];
  loadFonts(sheet);
  const paper = sheet.body.appendChild(Object.assign(sheet.createElement('div'), { className: 'root paper' }));
  render(content, paper);
  await Promise.all([...sheet.fonts].map((font) => font.loaded));
  printer.addEventListener('afterprint', () => setTimeout(() => frame.remove()));
  printer.print();
  return true;
}
