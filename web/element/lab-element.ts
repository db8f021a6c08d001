import { html, LitElement, type TemplateResult, unsafeCSS } from 'lit';
import { live } from 'lit/directives/live.js';
import { analysisIn, preparationIn } from '../analysis/preparing.js';
import { perObject } from '../common/lazy.js';
import type { View } from '../lesson/view.js';
import type { AnyFit } from '../models/form.js';
import { viewOf } from '../practice/shown.js';
import { rowCount } from '../state/dataset.js';
import { savedHead, savedLines } from '../state/saved/saved.js';
import { MOST } from '../state/saved/table.js';
import { ATTRIBUTE_NAMES } from './attribute-list.js';
import { acceptTables, isWaiting } from './data/importing.js';
import { keepComposingKeys } from './fields.js';
import type { Figure } from './figure.js';
import { holdTextStill, keepUnderHeader } from './host-scrolling.js';
import { keepFocus } from './input/focus.js';
import { historyAction } from './input/history-keys.js';
import { inheritedLanguage } from './language.js';
import { keepNoticeInView, layout } from './layout.js';
import { loadFonts } from './math.js';
import { Member } from './member.js';
import { present } from './panels/presenter.js';
import {
  adoptEarlyProperties,
  checkPairs,
  datasetOfPairs,
  defineMirrors,
  holdsPairs,
  mirror,
  type Pairs,
  pairsOf,
} from './properties.js';
import { snapshotOf } from './saved-link.js';
import { Sight } from './sight.js';
import styles from './styles/index.css';
import { isOnDarkPage, watchSurroundings } from './surroundings.js';
import { followWidth } from './width.js';

const numbersOf = perObject((fit: AnyFit) => JSON.stringify(fit));

/** `<least-squares-lab>`: points on a plot, their fit, and the lesson with the reader's numbers in it. */
export class LeastSquaresLabElement extends LitElement {
  static override styles = unsafeCSS(styles);

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit finishes setting up whichever class this getter is read on.
    return [...super.observedAttributes, ...ATTRIBUTE_NAMES];
  }

  readonly #member = new Member(this);
  /** @internal For the standalone page, which alone may touch the URL and storage. */
  readonly store = this.#member.store;
  /** @internal The standalone page's header. */
  header: ((view: View) => TemplateResult) | undefined;

  readonly #sight = new Sight(this, () => this.#restyle());
  /** What decided the layout when it was last rendered. */
  #shape: unknown[] = [];
  #announced: string | null | undefined;
  #connection: AbortController | undefined;
  #hostLanguage: string | undefined;
  #dark = false;
  #presenting = false;

  constructor() {
    super();
    this.store.subscribe(() => this.requestUpdate());
  }

  /** Reads as on any element. Setting it chooses an example, as the attribute does. */
  override get dataset(): DOMStringMap {
    return super.dataset;
  }

  override set dataset(example: DOMStringMap | string | null) {
    mirror(this, 'dataset', example);
  }

  /** The points as `[x, y]` pairs. Null changes nothing, and anything else throws a FitError. */
  get points(): [number, number][] {
    return pairsOf(this.store.state.data);
  }

  set points(pairs: Pairs | null | undefined) {
    if (pairs === null || pairs === undefined) return;
    checkPairs(pairs);
    // A framework hands back what it read on fit-change, which must not cost the reader a drag or an exclusion.
    if (this.hasUpdated && holdsPairs(this.store.state.data, pairs)) return;
    this.store.set(this.#member.attributes.tableChange(datasetOfPairs(pairs)));
    this.#member.dropSource();
  }

  /** The present fit, as the library gives it, or null if there is none. */
  get fit(): AnyFit | null {
    return preparationIn(this.store).analysis().fit;
  }

  /** The reader's work, answers included, as a value for `state`. Null if it is too big for `state` to take back. */
  get snapshot(): string | null {
    const { state } = this.store;
    if (rowCount(state.data) > MOST.rows) return null;
    // A table that has not come is still the host's to give, next time too.
    const isMissing = isWaiting(state) || (this.hasAttribute('src') && rowCount(state.data) === 0);
    return snapshotOf(isMissing ? [savedHead({ ...state, data: undefined })] : savedLines(state));
  }

  /** Unlike the other mirrors it tells what holds, since a `state` may be read-only too. */
  get readonly(): boolean {
    return this.store.state.readonly;
  }

  set readonly(value: boolean | '') {
    const readonly = this.toggleAttribute('readonly', value === '' || Boolean(value));
    if (this.hasUpdated) this.store.set({ readonly });
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    const { tableId } = this.store.state;
    this.#member.attributes.follow(old === value ? name : undefined);
    if (name === 'lang') this.#followLanguage();
    if (name === 'theme') this.#restyle();
    if (name === 'group' && this.#connection && old !== value) this.#member.regroup(value);
    if (name === 'src') this.#member.load(value);
    else if (this.#connection && this.store.state.tableId !== tableId && name !== 'group') this.#member.dropSource();
  }

  override connectedCallback(): void {
    adoptEarlyProperties(this);
    if (!this.#connection) this.#member.resume();
    this.#member.regroup(this.getAttribute('group'));
    super.connectedCallback();
    loadFonts();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const followHost = () => {
      this.#followLanguage();
      this.#restyle();
    };
    followHost();
    watchSurroundings(this, followHost, signal);
    this.#sight.watch(signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    this.#member.regroup(null);
  }

  /** The reader's own choice stands until the host's language changes. */
  #followLanguage(): void {
    const language = inheritedLanguage(this);
    if (language !== this.#hostLanguage) this.store.set({ language });
    this.#hostLanguage = language;
  }

  #restyle(): void {
    const theme = this.getAttribute('theme');
    const isDark = theme === 'dark' || (theme !== 'light' && isOnDarkPage(this));
    this.#dark = isDark && !this.#sight.isPrinting;
    this.shadowRoot?.querySelector('.root')?.toggleAttribute('data-dark', this.#dark);
    for (const figure of this.shadowRoot?.querySelectorAll<Figure>('lsq-figure') ?? []) figure.restyle();
  }

  #keydown(event: KeyboardEvent): void {
    const { store } = this;
    if ((event.target as Element).matches('input[type="text"], textarea, select')) return;
    const action = historyAction(store, event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  /** Terms of sums and rows of tables name their point. */
  #point({ target }: Event): void {
    if ((target as Element).closest('lsq-figure')) return;
    const row = (target as Element).closest<HTMLElement>('[data-row]')?.dataset.row;
    viewOf(this.store).setPlot({ pointed: row === undefined ? null : Number(row) });
  }

  #fullscreenChanged(): void {
    if (!this.shadowRoot?.fullscreenElement) this.store.set({ presenting: false });
  }

  /** While the page is being parsed, a later member may yet bring the group's data. */
  protected override async scheduleUpdate(): Promise<void> {
    if (document.readyState === 'loading' && this.getAttribute('group') && this.store.state.tableId === 0) {
      await new Promise((parsed) => document.addEventListener('readystatechange', parsed, { once: true }));
    }
    super.scheduleUpdate();
  }

  get #isPlain(): boolean {
    return this.store.state.parts.includes('step') && !this.#sight.isReached;
  }

  /** Out of sight it renders only what decides its height, so that nothing moves when it is scrolled to. */
  protected override shouldUpdate(): boolean {
    const { state } = this.store;
    const shape = [
      state.parts,
      state.tab,
      state.step,
      state.language,
      state.notation,
      state.notice,
      isWaiting(state),
      this.#isPlain,
    ];
    const isReshaped = shape.some((value, index) => value !== this.#shape[index]);
    this.#shape = shape;
    if (this.#sight.isDue() || isReshaped) return true;
    queueMicrotask(() => this.#announce());
    return false;
  }

  protected override render() {
    const view = viewOf(this.store);
    return html`<div class="root" ?data-dark=${live(this.#dark)} lang=${view.state.language} tabindex="-1"
      @keydown=${this.#keydown} @pointerover=${this.#point} @pointerleave=${this.#point}
      @fullscreenchange=${this.#fullscreenChanged}>${layout(view, this.header?.(view), this.#isPlain)}</div>
      <i class="probe" @transitionend=${this.#restyle}></i>`;
  }

  protected override firstUpdated(): void {
    const root = this.renderRoot.querySelector('.root') as HTMLElement;
    root.addEventListener('keydown', keepComposingKeys, true);
    followWidth(root);
    keepUnderHeader(root, this);
    holdTextStill(root, this);
    keepFocus(root);
    keepNoticeInView(root, this.store);
    acceptTables(root, this.store);
  }

  protected override updated(): void {
    const { presenting, pointed, selected, dragging } = this.store.state;
    const root = this.renderRoot.querySelector('.root') as HTMLElement;
    // After the panels, whose updates are already queued. The row that is being dragged stays lit by itself.
    if (!(dragging && this.store.isMoving)) queueMicrotask(() => lightRow(root, pointed ?? selected));
    if (presenting !== this.#presenting) {
      this.#presenting = presenting;
      present(root, presenting);
    }
    this.#announce();
  }

  #announce(): void {
    const { fit, failure } = analysisIn(this.store);
    const numbers = fit && numbersOf(fit);
    if (numbers === this.#announced || isWaiting(this.store.state) || failure?.code === 'PENDING') return;
    this.#announced = numbers;
    this.dispatchEvent(new CustomEvent('fit-change', { detail: { fit }, bubbles: true, composed: true }));
  }
}

defineMirrors(LeastSquaresLabElement.prototype);

function lightRow(root: Element, row: number | null): void {
  for (const lit of root.querySelectorAll('.lit')) lit.classList.remove('lit');
  if (row !== null) for (const term of root.querySelectorAll(`[data-row="${row}"]`)) term.classList.add('lit');
}
