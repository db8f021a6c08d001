// The standalone page: the element, and what only a page of its own may touch.

import { LeastSquaresLabElement } from '../element/index.js';
import { browserLanguage } from '../element/language.js';
import { PAGE } from '../i18n/page.js';
import { header } from './header.js';

document.documentElement.lang = browserLanguage();

const lab = new LeastSquaresLabElement();
lab.header = header;
const { store } = lab;

function followLanguage(): void {
  const { language } = store.state;
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  if (document.title !== PAGE[language].title) document.title = PAGE[language].title;
}

document.querySelector('main')?.append(lab);
store.subscribe(followLanguage);
followLanguage();
