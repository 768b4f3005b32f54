import { webUrl } from '../list/address.ts';

// The currency that each sign stands for unless the site's country says otherwise.
const SIGNS: Readonly<Record<string, string | undefined>> = {
  $: 'USD',
  US$: 'USD',
  C$: 'CAD',
  CA$: 'CAD',
  A$: 'AUD',
  AU$: 'AUD',
  NZ$: 'NZD',
  HK$: 'HKD',
  S$: 'SGD',
  NT$: 'TWD',
  MX$: 'MXN',
  R$: 'BRL',
  '€': 'EUR',
  '£': 'GBP',
  '¥': 'JPY',
  '￥': 'JPY',
  円: 'JPY',
  元: 'CNY',
  '₩': 'KRW',
  원: 'KRW',
  '₹': 'INR',
  Rs: 'INR',
  '₽': 'RUB',
  руб: 'RUB',
  '₴': 'UAH',
  '₺': 'TRY',
  '₪': 'ILS',
  '₱': 'PHP',
  '₫': 'VND',
  '฿': 'THB',
  zł: 'PLN',
  Kč: 'CZK',
  kr: undefined,
};
// By sign, and then by the last part of the site's name.
const LOCAL: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  $: { ca: 'CAD', au: 'AUD', nz: 'NZD', sg: 'SGD', hk: 'HKD', tw: 'TWD', mx: 'MXN', ar: 'ARS', cl: 'CLP' },
  '¥': { cn: 'CNY' },
  '￥': { cn: 'CNY' },
  Rs: { pk: 'PKR', lk: 'LKR', np: 'NPR' },
  kr: { se: 'SEK', no: 'NOK', dk: 'DKK', is: 'ISK' },
};
// Many other codes are words or brands: "TOP 10", "AMD 7600".
const PLAIN_CODES = 'USD EUR GBP JPY CNY CHF CAD AUD NZD SEK NOK DKK PLN CZK HUF BRL MXN INR RUB KRW HKD SGD ZAR AED';

let allCodes: ReadonlySet<string> | undefined;

const signs = Object.keys(SIGNS).sort((a, b) => b.length - a.length);
/** The source of a pattern for a sign, or for three capitals that may be a code. */
export const CURRENCY = `(?:${signs.map((sign) => sign.replace(/(.*)\$/, (_, country) => `${country && `${country} ?`}\\$`)).join('|')}|[A-Z]{3})`;

/** Whether a text that `CURRENCY` matches makes a price of the number beside it. */
export function isCurrency(written: string, hasCents: boolean): boolean {
  if (!/^[A-Z]{3}$/.test(written) || PLAIN_CODES.includes(written)) return true;
  allCodes ??= new Set(Intl.supportedValuesOf('currency'));
  return hasCents && allCodes.has(written);
}

/** The ISO 4217 code of a currency as written on the page at `link`. */
export function currencyCode(written: string, link: string): string | undefined {
  const sign = written.replace(' ', '');
  if (!(sign in SIGNS)) return sign;
  const country = LOCAL[sign] && webUrl(link)?.hostname.split('.').at(-1);
  return (country && LOCAL[sign]?.[country]) || SIGNS[sign];
}
