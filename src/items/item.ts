export interface Amount {
  value: number;
  /** The top of a range. */
  max?: number;
  /** g, kg, oz, lb, ml, l, tsp, tbsp or cup, in any language; another measure as written; none for a count. */
  unit?: string;
}

export interface Price {
  value: number;
  /** ISO 4217. */
  currency?: string;
}

/** What a line is about. */
export interface Item {
  name: string;
  amount?: Amount;
  /** The one to pay now. */
  price?: Price;
  year?: number;
  rating?: number;
}
