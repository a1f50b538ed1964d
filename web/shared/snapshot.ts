// Gives a fresh MicroPython the memory of one that has imported a game. builder/snapshot.py saves it.

export type Call = (text: string) => string;

interface Runtime {
  _module: { HEAPU8: Uint8Array };
  globals: { get(name: string): Call };
}

export function resume(runtime: Runtime, snapshot: ArrayBuffer): Call {
  const numbers = new DataView(snapshot);
  for (let at = 0; at < snapshot.byteLength;) {
    const address = numbers.getUint32(at, true), length = numbers.getUint32(at + 4, true);
    runtime._module.HEAPU8.set(new Uint8Array(snapshot, at + 8, length), address);
    at += 8 + length;
  }
  return runtime.globals.get("call");
}
