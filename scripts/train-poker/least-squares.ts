/** Ridge regression that keeps only its normal equations, so it can take any number of rows. */
export class LeastSquares {
  private readonly products: Float64Array[];
  private readonly targets: Float64Array;

  constructor(size: number) {
    this.products = Array.from({ length: size }, () => new Float64Array(size));
    this.targets = new Float64Array(size);
  }

  add(row: Float64Array, target: number): void {
    const used: number[] = [];
    for (let index = 0; index < row.length; index++) if (row[index] !== 0) used.push(index);
    for (const i of used) {
      this.targets[i] += row[i] * target;
      for (const j of used) this.products[i][j] += row[i] * row[j];
    }
  }

  /** The best weights, each pulled towards its `prior` as strongly as its `pull` says. By Gaussian elimination. */
  solve(prior: readonly number[], pull: readonly number[]): number[] {
    const size = prior.length;
    const rows = this.products.map((products, i) => {
      const row = [...products, this.targets[i] + pull[i] * prior[i]];
      row[i] += pull[i];
      return row;
    });
    // The matrix is positive definite, so no pivot is zero.
    for (const [i, pivot] of rows.entries()) {
      for (const row of rows.filter((other) => other !== pivot)) {
        const factor = row[i] / pivot[i];
        for (let j = i; j <= size; j++) row[j] -= factor * pivot[j];
      }
    }
    return rows.map((row, i) => row[size] / row[i]);
  }
}
