// The standalone page: the element, and what only a page of its own may touch.

import { acceptTables } from '../element/data/importing.js';
import { LeastSquaresLabElement } from '../element/index.js';
import * as library from '../element/script.js';
import { PAGE } from '../i18n/page.js';
import { isFramed, reportToParent } from './frame.js';
import { header } from './header.js';
import { SharePanel } from './share-panel.js';
import { isPage } from './source.js';
import { Work } from './work.js';

function startPage(): void {
  customElements.define('lsq-share', SharePanel);
  const lab = new LeastSquaresLabElement();
  const { store } = lab;
  const work = new Work(store, lab);
  lab.header = (view) => header(view, work);
  store.subscribe(() => {
    const { language } = store.state;
    if (document.documentElement.lang !== language) document.documentElement.lang = language;
    if (document.title !== PAGE[language].title) document.title = PAGE[language].title;
  });
  acceptTables(document.documentElement, store);
  void work.open();
  if (isFramed) reportToParent(lab);
  document.querySelector('main')?.append(lab);
}

// 分享 hands out this very script as least-squares-lab.js, so it does all that one does.
Object.assign(globalThis, { LeastSquaresLab: library });
if (isPage) startPage();
