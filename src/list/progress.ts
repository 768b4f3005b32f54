export interface Progress {
  done: number;
  total: number;
}

/** How a caller follows, and stops, long work. */
export interface Watch {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}
