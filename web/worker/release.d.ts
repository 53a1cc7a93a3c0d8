declare const RELEASE: { version: string; app: string; files: string[] };
