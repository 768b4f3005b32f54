import type { Language } from './language.ts';
import type { PageLanguage } from './page-language.ts';
import type { Prose } from './prose.ts';

export const thai: Language = {
  code: 'th',
  unspaced: {
    amounts: 'กรัม',
  },
  items: {
    units: {
      g: 'กรัม',
    },
  },
};

export const thaiPages: PageLanguage = {
  code: 'th',
  page: {
    next: /ถัดไป/,
    countSuffix: /\s?อันดับ/,
  },
};

export const thaiProse: Prose = {
  script: { names: ['Thai'], share: 0.3 },
  notStopWords: 'ทาง ผล วัน ส่ง เปิด เปิดเผย',
};
