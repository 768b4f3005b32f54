import { join } from 'node:path';
import { share } from '../../../src/text/tally.ts';
import { type CorpusPage, readCorpus, visitPages } from '../pages/corpus.ts';
import { type Accuracy, accuracyOf } from '../pages/metric.ts';

type DetectionFigures = Accuracy & Record<'button on lists' | 'no button on prose', number>;

/** From the folder's `pages`, which are labelled with their lists, and its `prose`, which is to be read and not saved. */
export async function detectionFigures(folder: string): Promise<DetectionFigures> {
  const pages = await visitPages(readCorpus(join(folder, 'pages')), async (tab, page) => ({
    ...page,
    found: await tab.evaluate(() => probe.firstLists()),
    buttons: await tab.evaluate((rows) => probe.buttonsOnRows(rows), page.lists[0]?.rows ?? []),
  }));
  const onProse = await visitPages(readCorpus<CorpusPage>(join(folder, 'prose')), (tab) =>
    tab.evaluate(() => probe.buttonsOnProse()),
  );
  return {
    ...accuracyOf(pages),
    'button on lists': share(
      pages.flatMap(({ buttons }) => buttons),
      Boolean,
    ),
    'no button on prose': 1 - share(onProse.flat(), Boolean),
  };
}
