import type { Browser } from 'webextension-polyfill';

type NativeApi = Pick<Browser, 'runtime' | 'i18n'>;

const scope = globalThis as unknown as { browser?: NativeApi; chrome: NativeApi };

/** The parts that work alike in both browsers. The polyfill would add 10 kB to the script that every page loads. */
export const nativeApi: NativeApi = scope.browser?.runtime ? scope.browser : scope.chrome;
