import type { WebList } from '../../list/model.ts';
import { MOST, sample, share } from '../../text/tally.ts';
import { givenHeader } from '../../ui/column-headers.ts';
import type { ShownColumn } from './shown-columns.ts';

// This many columns fit on a screen in any order.
const FEW_COLUMNS = 5;
const LINES_SAMPLED = 100;

/**
 * The order in which to show a list's columns. A shop's card gives a dozen, with the price among the last, so the name
 * and its figures come first, and labels and rare badges last. A table that has headers keeps its own order.
 */
export function columnOrder(list: WebList, columns: readonly ShownColumn[]): number[] {
  const order = [...columns.keys()];
  if (columns.length <= FEW_COLUMNS || order.every((at) => givenHeader(list, at))) return order;
  const lines = sample(list.lines, LINES_SAMPLED);
  const places = columns.map(({ role }, at) => {
    if (role !== 'other') return role === 'name' ? 0 : 1;
    const texts = lines.map(({ elements }) => elements[at]?.trim());
    if (new Set(texts.filter(Boolean)).size <= 1) return 4;
    return share(texts, Boolean) >= MOST ? 2 : 3;
  });
  return order.sort((a, b) => (places[a] as number) - (places[b] as number));
}
