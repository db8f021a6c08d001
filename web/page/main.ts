// The standalone page: the element, and what only a page of its own may touch.

import { adoptStyles, type LitElement } from 'lit';
import { whenReady } from '../analysis/engine.js';
import { lazy } from '../common/lazy.js';
import { acceptTables } from '../element/data/importing.js';
import { LeastSquaresLabElement, register } from '../element/index.js';
import * as library from '../element/library.js';
import { PAGE } from '../i18n/page.js';
import { assignmentToken, isAtDesk } from './assignment/address.js';
import { AssignEntry } from './assignment/entry.js';
import { StudentScreen } from './assignment/student.js';
import { TeacherScreen } from './assignment/teacher.js';
import { DownloadPanel } from './download-panel.js';
import { isFramed, reportToParent } from './frame.js';
import { header } from './header.js';
import { RecentPanel } from './recent-panel.js';
import { scrollThroughSteps } from './scrolling.js';
import { SharePanel } from './share-panel.js';
import { isPage, plainText } from './source.js';
import { PAGE_STYLES } from './styles.js';
import { Workspace } from './workspace.js';

function entitle({ store }: LeastSquaresLabElement): void {
  const { language } = store.state;
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  if (document.title !== PAGE[language].title) document.title = PAGE[language].title;
}

function startLesson(): LeastSquaresLabElement {
  const lab = new LeastSquaresLabElement();
  const { store } = lab;
  const workspace = new Workspace(store, lab);
  lab.addController({ hostConnected: () => adoptStyles(lab.shadowRoot as ShadowRoot, PAGE_STYLES) });
  lab.header = (view) => header(view, workspace);
  store.subscribe(() => entitle(lab));
  acceptTables(document.documentElement, store);
  void workspace.open();
  if (isFramed) reportToParent(lab);
  else scrollThroughSteps();
  return lab;
}

/** One of three screens is in the document. Each is kept, so that Back finds it as it was even with no storage. */
function startPage(): void {
  register();
  customElements.define('lsq-share', SharePanel);
  customElements.define('lsq-recent', RecentPanel);
  customElements.define('lsq-download', DownloadPanel);
  customElements.define('lsq-assign', AssignEntry);
  customElements.define('lsq-student', StudentScreen);
  customElements.define('lsq-teacher', TeacherScreen);
  const lesson = lazy(startLesson);
  const desk = lazy(() => new TeacherScreen(lesson().store));
  const students = new Map<string, StudentScreen>();
  let shown: LitElement | undefined;
  const route = () => {
    const token = assignmentToken();
    if (token && !students.has(token)) students.set(token, new StudentScreen(token));
    const screen = students.get(token) ?? (isAtDesk() ? desk() : lesson());
    if (screen === shown) return;
    shown?.remove();
    shown = screen;
    document.querySelector('main')?.append(screen);
    if (screen instanceof LeastSquaresLabElement) entitle(screen);
  };
  addEventListener('popstate', route);
  addEventListener('hashchange', route);
  route();
  // Before the first render, which would lay it out too. It comes back if that fails.
  plainText?.remove();
  shown?.updateComplete.catch((error) => {
    document.querySelector('main')?.prepend(plainText ?? '');
    throw error;
  });
}

// 分享 hands out this very script as least-squares-lab.js, so it does all that one does.
Object.assign(globalThis, { LeastSquaresLab: library });
// Under a debugger, Chromium parses again whatever is on the stack as the engine starts: here, the whole script.
if (isPage) queueMicrotask(() => whenReady(startPage));
else register();
