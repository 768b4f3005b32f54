// Where nothing computes styles, the page's own <style> elements still say much about what is hidden.

interface Rule {
  selector: string;
  declarations: string;
  weight: number;
}

const BEARS_ON_HIDING = /display|visibility|clip|left|opacity|overflow|indent|font-size:\s*0/;
const SUBJECT = /([.#][\w-]+)$/;
// An id outweighs any number of classes met in practice.
const ID_WEIGHT = 10;

/** The rules outside any at-rule, as selectors and declarations. */
function* topLevelRules(css: string): Generator<[string, string]> {
  let depth = 0;
  let start = 0;
  let opening = 0;
  for (const { 0: mark, index } of css.matchAll(/[{};]/g)) {
    if (mark === '{' && depth++ === 0) opening = index;
    if (mark === '}' && depth > 0 && --depth === 0) {
      const selectors = css.slice(start, opening).trim();
      if (!selectors.startsWith('@')) yield [selectors, css.slice(opening + 1, index)];
    }
    if (depth === 0) start = index + 1;
  }
}

function matches(element: Element, selector: string): boolean {
  try {
    return element.matches(selector);
  } catch {
    // A browser, too, skips a selector that it cannot parse.
    return false;
  }
}

/** Returns a function that gives an element's declarations, weakest first. Only rules ending in a class or id count. */
export function readStyleRules(document: Document): (element: Element) => string {
  const bySubject = new Map<string, Rule[]>();
  for (const sheet of document.querySelectorAll('style:not([media=print])')) {
    const css = (sheet.textContent ?? '').replace(/\/\*.*?(\*\/|$)/gs, '');
    for (const [selectors, declarations] of topLevelRules(css)) {
      if (!BEARS_ON_HIDING.test(declarations)) continue;
      for (const selector of selectors.split(',')) {
        const subject = SUBJECT.exec(selector.trim())?.[1];
        if (!subject) continue;
        const rules = bySubject.get(subject) ?? [];
        const weight = selector.split('.').length + ID_WEIGHT * selector.split('#').length;
        rules.push({ selector, declarations, weight });
        bySubject.set(subject, rules);
      }
    }
  }
  return (element) => {
    const inline = element.getAttribute('style') ?? '';
    if (bySubject.size === 0) return inline;
    const classes = element.getAttribute('class')?.split(/\s+/) ?? [];
    return [`#${element.getAttribute('id')}`, ...classes.map((name) => `.${name}`)]
      .flatMap((subject) => bySubject.get(subject) ?? [])
      .filter((rule) => matches(element, rule.selector))
      .sort((a, b) => a.weight - b.weight)
      .map((rule) => `${rule.declarations};`)
      .join('')
      .concat(inline);
  };
}
