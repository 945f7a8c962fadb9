import type { JSX, RefObject } from 'preact';

interface EditorProps {
  readonly element: RefObject<HTMLInputElement | null>;
  readonly name: string;
  readonly text: string;
  readonly disabled: boolean;
  readonly onInput: (text: string) => void;
  /** Enter keeps what was typed, and Escape does not. Leaving the field keeps it too. */
  readonly onDone: (keep: boolean) => void;
  readonly onLeave: () => void;
}

/** The field in which Try it changes the selected cell. */
export function Editor({
  element,
  name,
  text,
  disabled,
  onInput,
  onDone,
  onLeave,
}: EditorProps): JSX.Element {
  const press = (event: KeyboardEvent): void => {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    onDone(event.key === 'Enter');
  };
  return (
    <label class="workings-editor">
      <span class="spoken">Contents of </span>
      <b>{name}</b>
      <input
        ref={element}
        class="field"
        value={text}
        disabled={disabled}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="done"
        onInput={(event) => onInput(event.currentTarget.value)}
        onKeyDown={press}
        onBlur={onLeave}
      />
    </label>
  );
}
