import { shareText } from '../../../ui/share.ts';

export function count(number: number): string {
  return number.toLocaleString('en');
}

/** To one decimal place, but never rounded to nothing or to a certainty. */
export function percent(part: number, whole: number): string {
  const text = shareText(part, whole);
  if (text === '0.0%' && part > 0) return '<0.1%';
  return text === '100.0%' && part < whole ? '>99.9%' : text;
}
