import { LitElement } from 'lit';
import type { View } from '../lesson/view.js';

/** A part of the element that has a life of its own. All share the element's shadow root, and so its styles. */
export class Panel extends LitElement {
  static override properties = { view: { attribute: false } };

  declare view: View;

  protected override createRenderRoot(): this {
    return this;
  }
}
