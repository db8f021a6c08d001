import { html, nothing, type TemplateResult } from 'lit';
import { button, checkbox, optionsOf } from '../element/controls.js';
import { copy, download } from '../element/export/deliver.js';
import { Panel } from '../element/panel.js';
import { tokenOf } from '../element/saved-link.js';
import { PAGE } from '../i18n/page.js';
import { SHARE } from '../i18n/share.js';
import { sentences } from '../i18n/texts.js';
import { savedLines } from '../state/saved/saved.js';
import { PARTS, type Part, type State } from '../state/state.js';
import { collectPaced } from './paced.js';
import { FILE_NAME, iframeSnippet, SCRIPT_NAME, scriptSnippet } from './snippets.js';
import { offlinePieces, scriptText } from './source.js';

type Form = keyof typeof SHARE.en.forms;
type Status = 'copied' | 'copyRefused' | 'preparing';

/** A longer text would freeze the box that shows it. */
const LONGEST_SHOWN = 2_000_000;

const isOnline = /^https?:$/.test(location.protocol);
const isThisComputer = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** What one form of sharing comes to: a text to copy, a file to download, and why it is not what was asked for. */
interface Offer {
  note: string;
  warning?: string;
  text?: string;
  file?: typeof FILE_NAME | typeof SCRIPT_NAME;
}

function offerOf(form: Form, state: State): Offer {
  const words = SHARE[state.language];
  const note = words.about[form];
  if (form === 'file') return { note, file: FILE_NAME };
  const token = tokenOf(savedLines(state));
  if (token && form === 'script') return { note, text: scriptSnippet(state), file: SCRIPT_NAME };
  if (token && isOnline) {
    const link = `${location.origin}${location.pathname}${location.search}#${token}`;
    return {
      note: isThisComputer ? words.thisComputer : note,
      text: form === 'link' ? link : iframeSnippet(state, link),
    };
  }
  const warning = token ? words.notOnline : words.tooBig;
  if (form !== 'iframe') return { warning, note: words.about.file, file: FILE_NAME };
  return { warning, note: words.besideFile, text: iframeSnippet(state, FILE_NAME), file: FILE_NAME };
}

/** 分享: its button, and the sheet that drops from it. */
export class SharePanel extends Panel {
  #open = false;
  #form: Form = 'link';
  #choices: Partial<Pick<State, 'parts' | 'readonly'>> = {};
  #status: Status | undefined;
  /** The text of the file on offer, once the reader has asked to see it. */
  #source: string | undefined;

  constructor() {
    super();
    // Closing on anything done outside also keeps the sheet's work out of a drag.
    document.addEventListener('pointerdown', (event) => event.composedPath().includes(this) || this.#show(false), true);
    this.addEventListener('focusout', ({ relatedTarget: next }) => {
      // A click on the sheet's own text gives the focus to the element's root.
      if (next instanceof Element && !this.contains(next) && !next.contains(this)) this.#show(false);
    });
    document.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape' || !this.#open) return;
      this.#show(false);
      this.querySelector('button')?.focus();
    });
  }

  get #shared(): State {
    return { ...this.view.store.state, ...this.#choices };
  }

  #show(open: boolean): void {
    if (open === this.#open) return;
    this.#open = open;
    this.#reset();
  }

  #reset(): void {
    this.#source = undefined;
    this.querySelector('details')?.removeAttribute('open');
    this.#say(undefined);
  }

  #say(status: Status | undefined): void {
    this.#status = status;
    this.requestUpdate();
  }

  #choose(choices: Partial<State>): void {
    this.#choices = { ...this.#choices, ...choices };
    this.#reset();
  }

  async #pieces(file: string): Promise<string[]> {
    if (file === SCRIPT_NAME) return [scriptText];
    const state = this.#shared;
    this.#say('preparing');
    const pieces = await collectPaced(offlinePieces(state.language, PAGE[state.language].title, savedLines(state)));
    this.#say(undefined);
    return pieces;
  }

  async #download(file: string): Promise<void> {
    const type = file === SCRIPT_NAME ? 'text/javascript' : 'text/html';
    download(file, new Blob(await this.#pieces(file), { type }));
  }

  async #reveal(file: string): Promise<void> {
    this.#source ??= (await this.#pieces(file)).join('');
    this.requestUpdate();
  }

  async #copy(): Promise<void> {
    const box = this.querySelector('textarea') as HTMLTextAreaElement;
    box.select();
    const copied = await copy(box.value);
    if (!copied) box.focus();
    this.#say(copied ? 'copied' : 'copyRefused');
  }

  /** A sandbox refuses a download without telling the page, so the way round it is always there. */
  #byHand(file: string): TemplateResult {
    const words = SHARE[this.view.state.language];
    const source = this.#source ?? '';
    return html`<details @toggle=${({ target }: Event) => (target as HTMLDetailsElement).open && this.#reveal(file)}>
      <summary class="note">${words.noDownload}</summary>
      ${
        source.length > LONGEST_SHOWN
          ? html`<p class="note">${words.tooLongToShow}</p>`
          : html`<p class="note">${words.saveByHand(file)}</p>${textBox(file, source, 'off')}`
      }</details>`;
  }

  #choicesRow({ parts, readonly, language }: State): TemplateResult {
    const words = SHARE[language];
    const names = { plot: words.plot, equation: words.equation, ...PAGE[language].tabs };
    const toggle = (part: Part) => (on: boolean) => {
      const chosen = PARTS.filter((other) => (other === part ? on : parts.includes(other)));
      this.#choose({ parts: chosen.length > 0 ? chosen : parts });
    };
    return html`<div class="row choices" role="group" aria-label=${words.show}>
      ${PARTS.map((part) => checkbox(names[part], parts.includes(part), toggle(part)))}
      ${checkbox(words.readonly, readonly, (on) => this.#choose({ readonly: on }))}</div>`;
  }

  #sheet(): TemplateResult {
    const state = this.#shared;
    const words = SHARE[state.language];
    const { note, warning, text, file } = offerOf(this.#form, state);
    const pick = (form: Form) => {
      this.#form = form;
      this.#reset();
    };
    const { length } = state.data.columns;
    const saveLabel = file === SCRIPT_NAME ? words.downloadScript : words.downloadFile;
    return html`<section class="share" aria-label=${words.share}>
      <div class="forms" role="group" aria-label=${words.form}>${optionsOf(words.forms).map(
        ([form, name]) =>
          html`<button type="button" aria-pressed=${form === this.#form} @click=${() => pick(form)}>${name}</button>`,
      )}</div>
      ${this.#choicesRow(state)}
      ${warning ? html`<p class="problem">${warning}</p>` : nothing}
      ${text ? textBox(words.forms[this.#form], text, 'soft') : nothing}
      <p class="note">${sentences(state.language, note, length > (state.data.sigma === null ? 2 : 3) && words.wholeTable(length))}</p>
      <div class="row">
        ${text ? button(words.copy, () => this.#copy(), { look: 'primary' }) : nothing}
        ${file ? button(saveLabel, () => this.#download(file), { look: text ? 'outlined' : 'primary' }) : nothing}
        <span class="note" role="status">${this.#status && words[this.#status]}</span>
      </div>
      ${file ? this.#byHand(file) : nothing}
    </section>`;
  }

  protected override render() {
    return html`<button type="button" class="quiet" aria-expanded=${this.#open} @click=${() => this.#show(!this.#open)}>
      ${SHARE[this.view.state.language].share}</button>${this.#open ? this.#sheet() : nothing}`;
  }
}

function textBox(label: string, text: string, wrap: string): TemplateResult {
  const selectAll = ({ target }: Event) => (target as HTMLTextAreaElement).select();
  return html`<textarea readonly rows="4" wrap=${wrap} spellcheck="false" aria-label=${label} .value=${text}
    @focus=${selectAll}></textarea>`;
}
