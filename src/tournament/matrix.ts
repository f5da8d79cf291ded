/** The little linear algebra that ratings need. */

export type Matrix = Float64Array[];

export function diagonal(values: readonly number[]): Matrix {
  return values.map((value, row) => new Float64Array(values.length).fill(value, row, row + 1));
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

export function multiply(matrix: Matrix, vector: readonly number[]): number[] {
  return matrix.map((row) => dot(row, vector));
}

/** By Gauss and Jordan's method. The matrix must be positive definite, so that no rows need to be swapped. */
export function invert(matrix: Matrix): Matrix {
  const rows = matrix.map((row) => row.slice());
  rows.forEach((pivotRow, pivot) => {
    const divisor = pivotRow[pivot];
    pivotRow[pivot] = 1;
    for (let column = 0; column < rows.length; column++) pivotRow[column] /= divisor;
    for (const row of rows) {
      if (row === pivotRow || row[pivot] === 0) continue;
      const factor = row[pivot];
      row[pivot] = 0;
      for (let column = 0; column < rows.length; column++) row[column] -= factor * pivotRow[column];
    }
  });
  return rows;
}
