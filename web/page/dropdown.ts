import { html, nothing, type TemplateResult } from 'lit';
import { Panel } from '../element/panel.js';

/** A button of the header, and the sheet that drops from it. */
export abstract class Dropdown extends Panel {
  #open = false;
  #connection: AbortController | undefined;

  protected abstract label(): string;
  protected abstract sheet(): TemplateResult;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    // Closing on anything done outside also keeps the sheet's work out of a drag.
    const pressed = (event: Event) => event.composedPath().includes(this) || this.show(false);
    const left = ({ relatedTarget: next }: FocusEvent) => {
      // A click on the sheet's own text gives the focus to the element's root.
      if (next instanceof Element && !this.contains(next) && !next.contains(this)) this.show(false);
    };
    document.addEventListener('pointerdown', pressed, { capture: true, signal });
    this.addEventListener('focusout', left, { signal });
    document.addEventListener('keydown', ({ key }) => key === 'Escape' && this.#open && this.close(), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
  }

  protected show(open: boolean): void {
    if (open === this.#open) return;
    this.#open = open;
    this.requestUpdate();
  }

  protected close(): void {
    this.show(false);
    this.querySelector('button')?.focus();
  }

  protected override render() {
    return html`<button type="button" class="quiet" aria-expanded=${this.#open} @click=${() => this.show(!this.#open)}>
      ${this.label()}</button>${this.#open ? this.sheet() : nothing}`;
  }
}
