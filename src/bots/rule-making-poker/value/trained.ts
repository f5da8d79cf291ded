import { createModel, type Model, WEIGHT_STEP } from './model.js';
import { POKER_WEIGHTS } from './weights.js';

let trained: Model | undefined;

/** The model that the training script wrote. It is read when it is first needed. */
export function trainedModel(): Model {
  if (trained === undefined) {
    const steps = POKER_WEIGHTS.split(/\s/);
    trained = createModel((length) =>
      Float64Array.from(steps.splice(0, length), (step) => Number(step) * WEIGHT_STEP),
    );
  }
  return trained;
}
