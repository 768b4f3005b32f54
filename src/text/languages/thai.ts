import type { Language } from './language.ts';

export const thai: Language = {
  code: 'th',
  unspaced: {
    amounts: 'กรัม',
  },
  page: {
    next: /ถัดไป/,
    countSuffix: /\s?อันดับ/,
  },
};
