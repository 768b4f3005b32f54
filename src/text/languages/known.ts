import { chinese, chinesePages } from './chinese.ts';
import { dutch, dutchPages } from './dutch.ts';
import { english, englishPages } from './english.ts';
import { french, frenchPages } from './french.ts';
import { german, germanPages } from './german.ts';
import { italian, italianPages } from './italian.ts';
import { japanese, japanesePages } from './japanese.ts';
import { korean, koreanPages } from './korean.ts';
import type { Language } from './language.ts';
import type { PageLanguage } from './page-language.ts';
import { polish, polishPages } from './polish.ts';
import { portuguese, portuguesePages } from './portuguese.ts';
import { russian, russianPages } from './russian.ts';
import { spanish, spanishPages } from './spanish.ts';
import { thai, thaiPages } from './thai.ts';

// Two plain arrays, so that the content script, which uses only the second, is bundled without the first.
export const LANGUAGES: readonly Language[] = [
  chinese,
  dutch,
  english,
  french,
  german,
  italian,
  japanese,
  korean,
  polish,
  portuguese,
  russian,
  spanish,
  thai,
];

export const PAGE_LANGUAGES: readonly PageLanguage[] = [
  chinesePages,
  dutchPages,
  englishPages,
  frenchPages,
  germanPages,
  italianPages,
  japanesePages,
  koreanPages,
  polishPages,
  portuguesePages,
  russianPages,
  spanishPages,
  thaiPages,
];
