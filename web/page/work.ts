// Opens the lesson that the address or the file names, with the reader's saved work on it.

import { browserLanguage } from '../element/language.js';
import { checksum, readToken } from '../element/saved-link.js';
import { SHARE } from '../i18n/share.js';
import { SavedError } from '../state/saved/checks.js';
import { type Restored, restore } from '../state/saved/saved.js';
import { INITIAL_STATE, type Notice, type State } from '../state/state.js';
import type { Store } from '../state/store.js';
import { isFramed } from './frame.js';
import { restorePaced } from './paced.js';
import { Saver } from './saver.js';
import { Slot } from './slot.js';
import { embeddedLesson } from './source.js';

/** An offline file's lesson up to this length is read before the first paint. */
const LONGEST_AT_ONCE = 200_000;

const OPENING: Notice = { text: (language) => SHARE[language].opening };
const LOST: Notice = { problem: true, text: (language) => SHARE[language].lost };

function unreadable(error: unknown): Notice {
  if (!(error instanceof SavedError)) throw error;
  return { problem: true, text: (language) => SHARE[language].unreadable[error.problem] };
}

function readShared(token: string): Restored | Promise<Restored> | null {
  if (token) return readToken(token);
  if (!embeddedLesson) return null;
  return (embeddedLesson.length > LONGEST_AT_ONCE ? restorePaced : restore)(embeddedLesson.split('\n'));
}

/** One for each content, in a frame and out of one. An offline file keeps its work when it is moved. */
function slotName(token: string): string {
  const shared = token || embeddedLesson;
  const place = embeddedLesson ? 'file' : location.pathname.replace(/index\.html$/, '');
  return ['least-squares-lab', isFramed ? 'frame' : 'page', place, shared && checksum(shared) + shared.length].join(
    ':',
  );
}

export class Work {
  /** Whether the reader has changes that storage refuses. */
  unsaved = false;
  #saver: Saver | undefined;
  #openings = 0;

  constructor(
    readonly store: Store,
    readonly lab: HTMLElement & { requestUpdate(): void },
  ) {
    store.subscribe(() => this.#saver?.follow(store.state));
    addEventListener('hashchange', () => this.open());
    addEventListener('pagehide', () => this.#saver?.flush());
    document.addEventListener('visibilitychange', () => this.#saver?.flush());
    addEventListener('storage', ({ key }) => key === this.#saver?.slot.name && this.#saver.slot.distrust());
    addEventListener('beforeunload', (event) => {
      this.#saver?.flush();
      if (this.#saver?.needsTime) event.preventDefault();
    });
  }

  /** Unless a table is big, the lesson is in the store by the time this returns. */
  async open(): Promise<void> {
    this.#saver?.flush();
    this.#saver = undefined;
    const opening = ++this.#openings;
    const token = location.hash.slice(1);
    let original: State = { ...INITIAL_STATE, language: browserLanguage() };
    let [saved, notice]: [Restored | null, Notice | null] = [null, null];
    try {
      const shared = readShared(token);
      original = { ...original, ...(shared instanceof Promise ? await this.#waitFor(shared, original) : shared) };
    } catch (error) {
      notice = unreadable(error);
    }
    if (opening !== this.#openings) return;

    const slot = new Slot(slotName(token), original.data);
    const isShared = Boolean(token || embeddedLesson);
    try {
      const loaded = slot.load();
      saved = loaded instanceof Promise ? await this.#waitFor(loaded, original) : loaded;
      if (isShared && slot.edited) notice ??= this.#resumed(original);
    } catch {
      notice = LOST;
    }
    if (opening !== this.#openings) return;

    slot.edited ||= !isShared;
    this.lab.inert = false;
    this.unsaved = false;
    this.store.open({ ...original, ...saved, notice });
    this.#saver = new Saver(slot, this.store.state, (failing) => this.tell(failing));
  }

  tell(unsaved: boolean): void {
    this.unsaved = unsaved;
    this.lab.requestUpdate();
  }

  /** An edit made while the data are on their way would be overwritten, so none is taken. */
  #waitFor(pending: Promise<Restored>, meanwhile: State): Promise<Restored> {
    this.lab.inert = true;
    this.store.open({ ...meanwhile, notice: OPENING });
    return pending;
  }

  #resumed(original: State): Notice {
    const run = () => {
      const { language } = this.store.state;
      this.store.edit({ ...original, language });
      if (this.#saver) this.#saver.slot.edited = false;
    };
    return {
      text: (language) => SHARE[language].resumed,
      actions: [{ label: (language) => SHARE[language].original, run }],
    };
  }
}
