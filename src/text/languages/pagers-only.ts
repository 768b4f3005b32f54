import type { PageLanguage } from './page-language.ts';

/** Languages of which little but a pager's words is known. One that learns more moves to a file of its own. */
export const PAGERS_ONLY: readonly PageLanguage[] = [
  { code: 'ar', page: { next: /التالي/ } },
  { code: 'cs', page: { next: /další/ } },
  { code: 'da', page: { next: /næste/ } },
  { code: 'el', page: { next: /επόμενη/ } },
  { code: 'fi', page: { next: /seuraava/ } },
  { code: 'he', page: { next: /הבא/ } },
  { code: 'hi', page: { next: /अगला/ } },
  { code: 'id', page: { next: /berikutnya|selanjutnya/ } },
  { code: 'no', page: { next: /neste/ } },
  { code: 'sv', page: { next: /nästa(?: sida)?/, loadMore: /visa fler/ } },
  { code: 'tr', page: { next: /sonraki(?: sayfa)?/, loadMore: /daha fazla(?: \p{L}+)?/u, place: /sıra/ } },
  { code: 'uk', page: { next: /наступна/ } },
];
