import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { button } from '../element/controls.js';
import { download } from '../element/export/deliver.js';
import { Panel } from '../element/panel.js';
import { PAGE } from '../i18n/page.js';
import { SHARE } from '../i18n/share.js';
import { savedLines } from '../state/saved/saved.js';
import type { State } from '../state/state.js';
import { collectInSlices } from './sliced.js';
import { FILE_NAME, SCRIPT_NAME } from './snippets.js';
import { offlinePieces, scriptText } from './source.js';

/** A longer text would freeze the box that shows it. */
const LONGEST_SHOWN = 2_000_000;

export function textBox(label: string, text: string, wrap: string): TemplateResult {
  const selectAll = ({ target }: Event) => (target as HTMLTextAreaElement).select();
  return html`<textarea readonly rows="4" wrap=${wrap} spellcheck="false" aria-label=${label} .value=${text}
    @focus=${selectAll}></textarea>`;
}

/** The button that downloads the offline file of `lesson`, or without one the script. */
export class DownloadPanel extends Panel {
  static override properties = { ...Panel.properties, lesson: { attribute: false }, label: {}, look: {} };

  declare lesson: State | undefined;
  declare label: string;
  declare look: 'outlined' | 'primary';
  #preparing = false;
  /** The file's text, once the reader has asked to see it. */
  #source = '';

  get #name(): string {
    return this.lesson ? FILE_NAME : SCRIPT_NAME;
  }

  async #pieces(): Promise<string[]> {
    const { lesson } = this;
    if (!lesson) return [scriptText];
    this.#preparing = true;
    this.requestUpdate();
    const pieces = await collectInSlices(
      offlinePieces(lesson.language, PAGE[lesson.language].title, savedLines(lesson)),
    );
    this.#preparing = false;
    this.requestUpdate();
    return pieces;
  }

  async #download(): Promise<void> {
    download(this.#name, new Blob(await this.#pieces(), { type: this.lesson ? 'text/html' : 'text/javascript' }));
  }

  async #reveal(): Promise<void> {
    const { lesson } = this;
    const pieces = await this.#pieces();
    if (lesson === this.lesson) this.#source = pieces.join('');
    this.requestUpdate();
  }

  /** The text of an earlier state must not pass for the present one. */
  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('lesson')) return;
    this.#source = '';
    this.querySelector('details')?.removeAttribute('open');
  }

  /** A sandbox refuses a download without telling the page, so the way round it is always there. */
  protected override render() {
    const words = SHARE[this.view.state.language];
    const byHand =
      this.#source.length > LONGEST_SHOWN
        ? html`<p class="note">${words.tooLongToShow}</p>`
        : html`<p class="note">${words.saveByHand(this.#name)}</p>${textBox(this.#name, this.#source, 'off')}`;
    return html`${button(this.label, () => this.#download(), { look: this.look })}
      <span class="note" role="status">${this.#preparing ? words.preparing : nothing}</span>
      <details @toggle=${({ target }: Event) => (target as HTMLDetailsElement).open && this.#reveal()}>
        <summary class="note">${words.noDownload}</summary>${byHand}</details>`;
  }
}
