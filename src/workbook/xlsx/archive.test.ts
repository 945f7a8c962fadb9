import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { Archive } from './archive.ts';

const TEXT = Array.from({ length: 50_000 }, (_, i) => i).join(' ');
const zipped = () => zipSync({ part: strToU8(TEXT) });
const textOf = (pieces) => Buffer.concat([...pieces]).toString();

test('a part that was unpacked ahead reads the same, and its progress ends at the same share', async () => {
  const shares = [];
  for (const ahead of [false, true]) {
    const archive = new Archive(zipped());
    archive.onProgress = (share) => (shares[Number(ahead)] = share);
    if (ahead) await archive.unpackAhead('part');
    expect([textOf(archive.peek('part')), textOf(archive.read('part'))]).toEqual([TEXT, TEXT]);
  }
  expect(shares[1]).toBeCloseTo(shares[0]);
});

test('a corrupt part is still found out after it was unpacked ahead', async () => {
  const bytes = zipped();
  bytes[5000] ^= 1;
  const archive = new Archive(bytes);
  await archive.unpackAhead('part');
  expect(() => textOf(archive.read('part'))).toThrow(
    expect.objectContaining({
      failure: { ok: false, problems: [expect.objectContaining({ code: 'damaged-file' })] },
    }),
  );
});
