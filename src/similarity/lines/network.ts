/** One hidden unit: its bias, its weight in the output, and a weight for each feature. */
export type Unit = [bias: number, output: number, ...weights: number[]];

export interface Network {
  bias: number;
  units: Unit[];
}

export const logistic = (value: number): number => 1 / (1 + Math.exp(-value));

export function activation(unit: Unit, features: readonly number[]): number {
  let sum = unit[0];
  for (let at = 0; at < features.length; at++) sum += (unit[at + 2] as number) * (features[at] as number);
  return Math.tanh(sum);
}

// Where the labelled data says nothing, the first feature decides: by it alone, the odds are even at this value.
const EVEN_ODDS = 0.68;
const STEEPNESS = 3;

/** The log odds that the network corrects. */
export const priorOdds = (features: readonly number[]): number => STEEPNESS * ((features[0] as number) - EVEN_ODDS);

/** The chance, from 0 to 1, that a pair with these features is one item. */
export function chanceOf({ bias, units }: Network, features: readonly number[]): number {
  let sum = bias + priorOdds(features);
  for (const unit of units) sum += unit[1] * activation(unit, features);
  return logistic(sum);
}
