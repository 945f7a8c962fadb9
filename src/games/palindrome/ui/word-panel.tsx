import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { graphemes } from '../../../core/graphemes.ts';
import { applyCompletion, findLeftOvers, type LeftOver } from '../completions.ts';
import type { Draft } from '../draft.ts';
import { applySplit, findSplits, LONGEST_WORD, type Dictionary, type Split } from '../word-help.ts';

interface WordPanelProps {
  readonly draft: Draft;
  readonly onApply: (draft: Draft) => void;
}

/** Ways to read the reflection as words. The word list loads once there is something to read. */
export function WordPanel({ draft, onApply }: WordPanelProps): JSX.Element {
  const [dictionary, setDictionary] = useState<Dictionary | 'missing'>();
  const wanted = draft.input !== '';
  useEffect(() => {
    if (!wanted) return;
    import('../word-list.ts').then(
      ({ ENGLISH }) => setDictionary(ENGLISH),
      () => setDictionary('missing'),
    );
  }, [wanted]);

  if (!wanted) return <p class="muted">Type a first half, and the words in its reflection show here.</p>;
  if (!dictionary) return <p class="muted">Loading the word list…</p>;
  if (dictionary === 'missing')
    return <p>The word list did not load. Check the connection, then reload the page.</p>;
  return <Suggestions draft={draft} dictionary={dictionary} onApply={onApply} />;
}

function Suggestions({
  draft,
  dictionary,
  onApply,
}: WordPanelProps & { dictionary: Dictionary }): JSX.Element {
  const { splits, leftOvers } = useMemo(() => {
    const splits = findSplits(draft, dictionary);
    return { splits, leftOvers: findLeftOvers(draft, splits, dictionary) };
  }, [draft.input, draft.pivot, dictionary]);
  if (splits.length === 0) return <p class="muted">One letter has no reflection. Type some more.</p>;
  const stranded = splits[0]!.some(({ leftOver }) => leftOver);

  return (
    <div class="palindrome-words">
      <p class="muted">
        Pick a way to read it from the middle on. {stranded && 'Underlined letters make no word yet.'}
      </p>
      <ul class="palindrome-splits">
        {splits.map((split, i) => (
          <li key={i}>
            <button type="button" onClick={() => onApply(applySplit(draft, split))}>
              <span>{written(split)}</span>
            </button>
          </li>
        ))}
      </ul>
      {leftOvers.map((leftOver) => (
        <Completions key={leftOver.place + leftOver.letters} {...{ draft, leftOver, onApply }} />
      ))}
      {stranded && leftOvers.length === 0 && <p class="muted">No word completes the letters left over.</p>}
    </div>
  );
}

function written(split: Split): (JSX.Element | string)[] {
  const [first, ...others] = split;
  // Every split starts with the input's last word. A very long one would push their differences out of sight.
  const start = first!.size > LONGEST_WORD ? `…${graphemes(first!.text).slice(-8).join('')}` : first!.text;
  return [start, ...others.flatMap(({ text, leftOver }) => [' ', leftOver ? <u>{text}</u> : text])];
}

function Completions({ draft, leftOver, onApply }: WordPanelProps & { leftOver: LeftOver }): JSX.Element {
  const { letters, place, completions } = leftOver;
  return (
    <div>
      <h3 class="label">
        {place === 'pivot' ? 'Words that end in' : 'Words that start with'} <code>{letters}</code>
      </h3>
      <p class="palindrome-completions">
        {completions.map(({ word, input }) =>
          input === undefined ? (
            <span key={word}>{word}</span>
          ) : (
            <button
              key={word}
              type="button"
              title={`Makes the first half “${input}”`}
              onClick={({ currentTarget }) => {
                // This word is about to leave the list, so the best split takes the focus.
                currentTarget.closest('.palindrome-words')!.querySelector('button')!.focus();
                onApply(applyCompletion(draft, leftOver, input));
              }}
            >
              {word}
            </button>
          ),
        )}
      </p>
    </div>
  );
}
