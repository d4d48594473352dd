/** Opens the site whose `erstwhile.json` lies in the folder `siteUrl`. */
export function open(siteUrl: string | URL, options?: { files?: Files }): Promise<Archive>;

/** An open site. It fires `update` when it has moved on to a newly deployed build. */
export interface Archive extends EventTarget {
  readonly manifest: Manifest;
  /** Answers a request, or says in `error` why it cannot. It never rejects. */
  ask<R extends Request>(request: R): Promise<Answers[R["op"]] | Failure>;
  /** Ends the workers and frees their memory. A later request starts them again. */
  close(): void;
}

/** Why there is no answer. Without a `fault`, the request itself was at fault. */
export interface Failure {
  error: string;
  fault?: FaultKind;
}

export type FaultKind = "unreachable" | "missing" | "damaged" | "engine" | "unsupported";

/** ISO 8601 of any precision, such as "1957" or "1957-03-04", or two of those around a slash. */
export type Time = string;

/** The content of `erstwhile.json`. */
export interface Manifest {
  format: number;
  preload: string[];
  app: Record<string, string>;
  site: { title: string; language: string; accent: string | null; builder: boolean; kiosk: { enabled: boolean } };
}

/** Where a site's files come from. `fresh` asks to pass over any cache. */
export interface Files {
  read(path: string, fresh?: boolean): Promise<Uint8Array<ArrayBuffer>>;
  url(path: string, fresh?: boolean): Promise<string>;
}

/** Makes `Files` of a function that reads them. */
export function filesOf(read: Files["read"]): Files;

// The rest is generated from the Rust types by `scripts/declarations`.

export type Request = { op: string };
export type Answers = Record<string, unknown>;
