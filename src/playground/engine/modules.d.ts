// What Emscripten provides: to imports.js as it links, and as the module that bundle.mjs calls
// wasm:engine.

interface PageFunctions {
  measure(font: number, text: number, extent: number): void;
  wrap(font: number, text: number, width: number): number;
}

declare const Module: { page: PageFunctions };
declare const LibraryManager: { library: object };
declare function mergeInto(library: object, functions: object): void;

declare module "wasm:engine" {
  export interface Engine {
    HEAPU8: Uint8Array;
    HEAPF64: Float64Array;
    _malloc(size: number): number;
    _free(pointer: number): void;
    _browser_host_new(): number;
    _memory_host_add(host: number, name: number, bytes: number, length: number): void;
    _memory_host_notes(host: number): number;
    _memory_host_free(host: number): void;
    _job_new(command: number, host: number): number;
    _job_set(job: number, name: number, value: number): void;
    _job_run(job: number, names: number): void;
    _job_output(job: number, name: number): number;
    _job_spell(job: number, message: number): number;
    _job_free(job: number): void;
  }
  export default function createEngine(settings: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void;
    page: PageFunctions;
    printErr(text: string): void;
  }): Promise<Engine>;
}
