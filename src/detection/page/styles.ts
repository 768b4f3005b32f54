import { readStyleRules } from './style-rules.ts';

/** Gives the value of a CSS property; empty where nothing says. */
export type Style = (property: string) => string;

function declaredStyle(declarations: string): Style {
  const values = new Map<string, string>();
  for (const declaration of declarations.toLowerCase().split(';')) {
    const [property = '', value = ''] = declaration.split(/[:!]/);
    values.set(property.trim(), value.trim());
  }
  return (property) => values.get(property) ?? '';
}

// jsdom has a window but no rendering, and its getComputedStyle is slow and recursive.
function renderingView({ defaultView: view }: Document): Window | undefined {
  return view && 'checkVisibility' in view.Element.prototype ? view : undefined;
}

function computedStyle(view: Window, element: Element, pseudo?: string): Style {
  const computed = view.getComputedStyle(element, pseudo);
  return (property) => computed.getPropertyValue(property);
}

/** For a look at a few elements. Where nothing computes styles, only the `style` attribute counts. */
export function styleOf(element: Element, pseudo?: string): Style {
  const view = renderingView(element.ownerDocument);
  return view ? computedStyle(view, element, pseudo) : declaredStyle((!pseudo && element.getAttribute('style')) || '');
}

/** For reading a whole page. Where nothing computes styles, its `style` elements count too. */
export function styleReader(document: Document): (element: Element) => Style {
  const view = renderingView(document);
  if (view) return (element) => computedStyle(view, element);
  const declarationsOf = readStyleRules(document);
  return (element) => declaredStyle(declarationsOf(element));
}
