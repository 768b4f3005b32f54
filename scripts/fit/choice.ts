// Fits the weights of a choice among options: a softmax over their weighted signals.

/** Options, each as the strengths of its signals. Any of the first `right` of them is a right answer. */
export interface Choice {
  options: number[][];
  right: number;
}

const STEPS = 150;
const STEP_SIZE = 0.15;
const MOMENTUM = 0.9;
const SMOOTHING = 0.99;

function chancesOf({ options }: Choice, weights: number[]): number[] {
  const scores = options.map((signals) =>
    signals.reduce((score, strength, at) => score + strength * (weights[at] ?? 0), 0),
  );
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((a, b) => a + b);
  return odds.map((one) => one / total);
}

/** The chance that the weights give to the right answers. */
export function chanceOfRight(choice: Choice, weights: number[]): number {
  return chancesOf(choice, weights)
    .slice(0, choice.right)
    .reduce((a, b) => a + b);
}

function slopeOfLoss(choices: Choice[], weights: number[], shrinkage: number): number[] {
  const slope = weights.map((weight) => shrinkage * weight);
  for (const choice of choices) {
    const chances = chancesOf(choice, weights);
    const right = chances.slice(0, choice.right).reduce((a, b) => a + b);
    for (const [option, signals] of choice.options.entries()) {
      const pull = ((chances[option] ?? 0) * (1 - (option < choice.right ? 1 / right : 0))) / choices.length;
      for (let at = 0; at < slope.length; at++) slope[at] = (slope[at] ?? 0) + pull * (signals[at] ?? 0);
    }
  }
  return slope;
}

/** By Adam. Each weight keeps its sign in `signs`, where 0 leaves a signal out; `shrinkage` pulls all towards 0. */
export function fitChoices(choices: Choice[], signs: number[], shrinkage: number): number[] {
  let state = signs.map((sign) => ({ weight: sign, drift: 0, spread: 0 }));
  for (let step = 1; step <= STEPS; step++) {
    const slopes = slopeOfLoss(
      choices,
      state.map(({ weight }) => weight),
      shrinkage,
    );
    state = state.map((before, at) => {
      const [slope, sign] = [slopes[at] ?? 0, signs[at] ?? 0];
      const drift = MOMENTUM * before.drift + (1 - MOMENTUM) * slope;
      const spread = SMOOTHING * before.spread + (1 - SMOOTHING) * slope ** 2;
      const move = drift / (1 - MOMENTUM ** step) / (Math.sqrt(spread / (1 - SMOOTHING ** step)) || 1);
      return { weight: sign * Math.max(0, sign * (before.weight - STEP_SIZE * move)), drift, spread };
    });
  }
  return state.map(({ weight }) => weight);
}
