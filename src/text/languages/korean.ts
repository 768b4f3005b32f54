import type { Language } from './language.ts';

export const korean: Language = {
  code: 'ko',
  unspaced: {
    amounts: '개 큰술 작은술 컵',
  },
  page: {
    next: /다음(?: 페이지)?/,
    loadMore: /더 ?보기/,
    beforeCount: /베스트|톱/,
    countSuffix: /가지/,
  },
};
