import type { DetailedList } from '../../list/model.ts';
import { t } from '../../ui/i18n.ts';

/** Lists of our own for a first look: three rankings that overlap, and two recipes. Items are parted by semicolons. */
const SAMPLES = [
  { name: 'guide', isRanked: true },
  { name: 'poll', isRanked: true },
  { name: 'weekend', isRanked: true },
  { name: 'cake', isRanked: false },
  { name: 'muffins', isRanked: false },
] as const;

export function sampleLists(): DetailedList[] {
  return SAMPLES.map(({ name, isRanked }) => ({
    id: `sample-${name}`,
    origin: 'sample',
    tags: [t('sampleTag')],
    link: '',
    pageTitle: '',
    paragraph: '',
    title: t(`sampleTitle_${name}`),
    lines: t(`sampleItems_${name}`)
      .split('; ')
      .map((item, at) => ({ elements: [item], ...(isRanked && { rank: at + 1 }) })),
  }));
}
