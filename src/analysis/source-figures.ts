import type { Item } from '../items/item.ts';
import { type ListColumn, readColumns } from '../items/read-columns.ts';
import { readItems } from '../items/read-items.ts';
import { columnSample } from '../list/column-sample.ts';
import type { WebList } from '../list/model.ts';

/** What a merge can show of a source beside its ranks. */
export interface SourceFigures {
  columns: ListColumn[];
  /** By line. Empty for a list that gives only names. */
  figures: Omit<Item, 'name'>[];
}

const figuresOf = (list: WebList): SourceFigures['figures'] => readItems(list).map(({ name: _name, ...rest }) => rest);

export function readFigures(list: WebList): SourceFigures {
  const sampled = columnSample(list);
  const tried = figuresOf(sampled);
  const hasFigures = tried.some((figures) => Object.keys(figures).length > 0);
  const isWhole = sampled.lines.length === list.lines.length;
  return { columns: readColumns(sampled), figures: !hasFigures ? [] : isWhole ? tried : figuresOf(list) };
}
