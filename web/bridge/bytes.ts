/**
 * A module's bytes from their text. Each is one of 86 characters, after a % or & that adds 86 or 172. Unlike base64,
 * this writes a byte the same way wherever it stands, so gzip makes it a fifth smaller.
 */
export function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let i = 0; i < bytes.length; i++) {
    const added = text.charCodeAt(i) < 40 ? 86 * (text.charCodeAt(i++) - 36) : 0;
    const code = text.charCodeAt(i);
    // The backslash, 92, is left out.
    bytes[length++] = added + code - (code < 92 ? 40 : 41);
  }
  return bytes.subarray(0, length);
}
