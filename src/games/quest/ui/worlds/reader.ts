import type { Arrival } from './edition.ts';
import type { Progress, ReadAnswer, ReadRequest } from './reader.worker.ts';

/** Reads worlds off the main thread, one at a time. A new request drops the one before, which never answers. */
export class WorldReader {
  #worker: Worker | undefined;
  #busy = false;

  read(request: ReadRequest, onProgress: (progress: Progress) => void): Promise<Arrival> {
    if (this.#busy) this.close();
    this.#busy = true;
    const worker = (this.#worker ??= new Worker(new URL('./reader.worker.ts', import.meta.url), {
      type: 'module',
    }));
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<ReadAnswer>) => {
        if ('progress' in data) return onProgress(data.progress);
        this.#busy = false;
        if ('arrival' in data) resolve(data.arrival);
        else reject(new Error(data.failure));
      };
      worker.onerror = () => {
        this.close();
        reject(new Error('The reader did not start.'));
      };
      worker.postMessage(request);
    });
  }

  close(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#busy = false;
  }
}
