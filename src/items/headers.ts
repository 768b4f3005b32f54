import type { ColumnRole } from '../list/model.ts';
import { fold } from '../text/fold.ts';

const HEADERS: Record<Exclude<ColumnRole, 'other'>, string> = {
  name: 'name title item product nome titulo nombre nom titre titel produto',
  amount: 'amount quantity qty quantidade cantidad quantite menge',
  price: 'price cost preco precio prix preis prezzo prijs цена',
  year: 'year ano annee jahr anno jaar год',
  rating: 'rating score stars nota note bewertung',
};
const ROLES = new Map(
  Object.entries(HEADERS).flatMap(([role, words]) => words.split(' ').map((word) => [word, role as ColumnRole])),
);

/** What a header calls its column. */
export function headerRole(header: string): ColumnRole | undefined {
  return ROLES.get(fold(header.trim()));
}
