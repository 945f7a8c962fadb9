/** A misspelt option would otherwise give answers that look right and follow the wrong rule. */
export function checkChoice<T>(name: string, value: T, allowed: readonly T[]): void {
  if (!allowed.includes(value)) {
    throw new RangeError(`${name} must be ${allowed.join(' or ')}, not ${String(value)}.`);
  }
}
