import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Key } from '../../../ui/controls.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { BLANK, faultInPairs } from '../draft.ts';

interface AskingProps {
  /** Answers with the reason if the text is refused. */
  readonly onSubmit: (text: string) => string | undefined;
  readonly onClose: () => void;
}

export function FitForm({ onSubmit, onClose }: AskingProps): JSX.Element {
  const [text, setText] = useState('');
  return (
    <Form title="Fit a palindrome" verb="Fit it" submit={() => onSubmit(text)} onClose={onClose}>
      <label>
        Type or paste a finished palindrome. Fit works out the input, pivot and entries that make it.
        <input
          class="field"
          placeholder="Was it a rat I saw?"
          autocomplete="off"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
    </Form>
  );
}

export function PairsForm({
  pairs,
  onSubmit,
  onClose,
}: AskingProps & { pairs: readonly string[] }): JSX.Element {
  const [typed, setTyped] = useState(pairs);
  const submit = (): string | undefined => faultInPairs(typed) ?? onSubmit(typed.join(''));
  return (
    <Form title="Case pairs" verb="Use these" submit={submit} onClose={onClose}>
      <p>In the marks row, these set a letter’s case. Marks that you have made keep their meaning.</p>
      <div class="palindrome-pairs">
        <span class="label">Upper</span>
        <span class="label">Lower</span>
        {typed.map((mark, i) => (
          <input
            key={i}
            class="field"
            aria-label={`Pair ${Math.floor(i / 2) + 1}, ${i % 2 === 0 ? 'upper' : 'lower'}`}
            autocapitalize="off"
            autocomplete="off"
            value={mark}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setTyped(typed.with(i, event.currentTarget.value))}
          />
        ))}
      </div>
      <Key look="link" onPress={() => setTyped(BLANK.pairs)}>
        Back to the usual pairs
      </Key>
    </Form>
  );
}

interface FormProps {
  readonly title: string;
  readonly verb: string;
  readonly submit: () => string | undefined;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A dialog that stays open, with the reason, when what was typed is refused. */
function Form({ title, verb, submit, onClose, children }: FormProps): JSX.Element {
  const form = useRef<HTMLDivElement>(null);
  const [reason, setReason] = useState<string>();
  useEffect(() => form.current!.querySelector('input')?.focus(), []);
  const send = (): void => {
    const refusal = submit();
    if (refusal === undefined) onClose();
    else setReason(refusal);
  };
  const sendOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    send();
  };
  return (
    <Dialog title={title} onClose={onClose} footer={<Key onPress={send}>{verb}</Key>}>
      <div ref={form} class="palindrome-form" onKeyDown={sendOnEnter}>
        {children}
        <p class="palindrome-refusal" role="alert">
          {reason}
        </p>
      </div>
    </Dialog>
  );
}
