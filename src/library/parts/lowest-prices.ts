import type { Price } from '../../items/item.ts';
import { groupBy } from '../../text/tally.ts';

/** The best offer in one currency. */
export interface LowestPrice {
  price: Price;
  /** The sources that ask it. */
  sources: number[];
  /** Whether another source asks more. A lone price, or one that all ask, is no bargain. */
  beatsAnother: boolean;
}

/** One for each currency among the sources' prices. Prices that name no currency are compared only with each other. */
export function lowestPrices(prices: readonly (Price | undefined)[]): LowestPrice[] {
  const offers = prices.flatMap((price, source) => (price ? { price, source } : []));
  return [...groupBy(offers, ({ price }) => price.currency)].map(([currency, rivals]) => {
    const value = Math.min(...rivals.map(({ price }) => price.value));
    const sources = rivals.filter(({ price }) => price.value === value).map(({ source }) => source);
    return { price: { value, currency }, sources, beatsAnother: sources.length < rivals.length };
  });
}
