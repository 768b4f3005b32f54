import { type Actions, startActions } from './actions.ts';
import { replay } from './pointer.ts';

/** Starts the actions in answer to `cause`, an event that their listeners come too late to hear. */
export function startWith(cause: Event | undefined, signal: AbortSignal): Actions {
  const actions = startActions(signal);
  if (cause) replay(cause);
  return actions;
}
