/** Elements as plain data, so that the dialog and the report's file can show one and the same drawing. */
export interface Tag {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | number>>;
  readonly children: readonly Markup[];
}

export type Markup = Tag | string;

/** `tag('p.note')` is a paragraph of that class. Children that are false or empty are left out. */
export function tag(
  selector: string,
  attributes: Tag['attributes'],
  ...children: readonly (Markup | readonly Markup[] | false | null | undefined)[]
): Tag {
  const [name, ...classes] = selector.split('.');
  return {
    name: name!,
    attributes: classes.length > 0 ? { class: classes.join(' '), ...attributes } : attributes,
    children: children.flatMap((child) => child || []),
  };
}

const escaped = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

export function toHtml(markup: Markup): string {
  if (typeof markup === 'string') return escaped(markup);
  const { name, attributes, children } = markup;
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(String(value))}"`);
  return `<${name}${pairs.join('')}>${children.map(toHtml).join('')}</${name}>`;
}
