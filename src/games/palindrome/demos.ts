export interface DemoStep {
  readonly move: string;
  readonly caption: string;
}

export interface Demo {
  readonly title: string;
  /** Played on a blank sheet with the usual case pairs. */
  readonly steps: readonly DemoStep[];
}

const demo = (title: string, steps: readonly (readonly [move: string, caption: string])[]): Demo => ({
  title,
  steps: steps.map(([move, caption]) => ({ move, caption })),
});

export const DEMOS: readonly Demo[] = [
  demo('Never odd or even', [
    ['input:ne', 'Start typing. Each letter comes back in the reflection.'],
    ['input:never', 'Backwards, “never” has “even” in it. That is worth keeping.'],
    ['input:never od', 'Stop halfway through a word: the reflection can finish it.'],
    ['pivot:1', 'Pivot 1 turns after the last letter, so the d comes twice.'],
    ['open:10', 'Open column 10 to put a space after “odd”.'],
    ['close:12', 'Close column 12. The space drops out, and the r joins the o.'],
    ['open:13', 'Open column 13 to part “or” from “even”.'],
    ['mark:1:u', 'A u in the marks row makes a capital. Done!'],
  ]),
  demo('Madam, I’m Adam.', [
    ['input:mad', 'Pivot 0 turns on the last letter: three letters make five.'],
    ['input:madam', 'Type on, and the pivot moves along.'],
    ['input:madam i', 'The letters are all there. The rest is spacing and marks.'],
    ['open:6', 'A comma needs a column of its own, so open column 6.'],
    ['mark:6:,', 'Punctuation goes under a space, and replaces it.'],
    ["mark:9:'", 'The space in column 9 becomes an apostrophe.'],
    ['open:11', 'Open column 11 to set “adam” free.'],
    ['mark:1:u', 'A u in the marks row makes a capital.'],
    ['mark:8:u', 'Another for “I”.'],
    ['mark:12:u', 'And one for Adam.'],
    ['mark:16:.', 'The full stop goes just past the end. Done!'],
  ]),
];
