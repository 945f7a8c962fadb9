import type { Field } from './field.ts';
import { findArea, findPlace } from './places.ts';
import type { FoundMaps } from './read-maps.ts';
import type { TableReader } from './read-table.ts';
import type { Area } from './world.ts';

/** Reads the cells that name tiles. Each gives nothing for a blank, or after reporting a mistake. */
export interface PlaceReader {
  place(field: Field, text: string | undefined): Area | undefined;
  area(field: Field, text: string | undefined): Area | undefined;
}

export function createPlaceReader(
  { workbook, report }: TableReader,
  { maps, whole }: FoundMaps,
): PlaceReader {
  const readWith =
    (find: typeof findArea) =>
    (field: Field, text: string | undefined): Area | undefined => {
      if (text === undefined || maps.length === 0) return undefined;
      const found = find(text, maps, workbook.names);
      if (found.ok) return found.value;
      for (const { code, message } of found.problems)
        if (whole || code !== 'unknown-map') report.error(code, field.at, message);
      return undefined;
    };
  return { place: readWith(findPlace), area: readWith(findArea) };
}
