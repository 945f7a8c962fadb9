/** A count as a share of a whole, to a tenth of a percent, or a dash while there is nothing to share. */
export function shareText(count: number, whole: number): string {
  return whole > 0 ? `${((100 * count) / whole).toFixed(1)}%` : '–';
}
