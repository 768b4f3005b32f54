import { askWorker } from '../messages/ask-worker.ts';

/** Whether the Save list button is wanted on this site. The worker is asked only once there is a list to offer. */
export interface ButtonSwitch {
  isShown(): Promise<boolean>;
  isKnownOff(): boolean;
  set(shown: boolean): Promise<void>;
  forget(): void;
}

export function createButtonSwitch(signal: AbortSignal): ButtonSwitch {
  let known: boolean | undefined;
  const forget = (): void => {
    known = undefined;
  };
  // The settings are in another tab, so coming back is when they may have changed.
  addEventListener('focus', forget, { signal });
  document.addEventListener('visibilitychange', forget, { signal });
  return {
    async isShown() {
      known ??= await askWorker('isButtonShown').catch(() => undefined);
      return known ?? true;
    },
    isKnownOff: () => known === false,
    async set(shown) {
      await askWorker('setButtonShown', shown);
      known = shown;
    },
    forget,
  };
}
