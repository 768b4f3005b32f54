const DECLARED = /\/(?:Recipe|HowTo|ItemList|OfferCatalog|Product)$/;
// Read at every rest of the pointer, so a catalogue is known by its first entries.
const MOST_ELEMENTS = 3000;
const WANTED =
  /^(?:name|text|item|itemListElement|recipeIngredient|ingredients|recipeInstructions|supply|step|additionalProperty)$/;

type Thing = { '@type': string } & Record<string, unknown>;

/** The page's recipes, lists and products in microdata, in the form that JSON-LD would give them. */
export function microdataOf(page: Document): Thing[] {
  const found: Thing[] = [];
  let left = MOST_ELEMENTS;
  let last: Element | undefined;
  for (const scope of page.querySelectorAll('[itemtype]')) {
    if (left <= 0) break;
    if (last?.contains(scope) || !DECLARED.test(scope.getAttribute('itemtype') ?? '')) continue;
    last = scope;
    const things = new Map<Element | null | undefined, Thing>([
      [scope, { '@type': scope.getAttribute('itemtype') ?? '' }],
    ]);
    for (const element of scope.querySelectorAll('[itemprop]')) {
      if (left-- <= 0) break;
      const owner = things.get(element.parentElement?.closest('[itemscope]'));
      const property = element
        .getAttribute('itemprop')
        ?.split(' ')
        .find((name) => WANTED.test(name));
      if (!owner || !property) continue;
      if (element.hasAttribute('itemscope')) things.set(element, { '@type': element.getAttribute('itemtype') ?? '' });
      owner[property] ??= [];
      (owner[property] as unknown[]).push(
        things.get(element) ?? element.getAttribute('content') ?? element.textContent,
      );
    }
    found.push(things.get(scope) as Thing);
  }
  return found;
}
