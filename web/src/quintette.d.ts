/** What `crates/quintette/src/browser.rs` exports through wasm-bindgen. */
export default function load(options: { module_or_path: Response }): Promise<WebAssembly.Exports>;

export function start(
  canvas: HTMLCanvasElement,
  page: object,
  game?: string | null,
  language?: string | null,
  seed?: string | null,
): Promise<{ suspend(): void; status(): string | undefined }>;

export function replay(recording: string): string;

export function lastRecording(): string | undefined;
