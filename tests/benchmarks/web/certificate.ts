import { execFile } from 'node:child_process';
import { createHash, X509Certificate } from 'node:crypto';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const REQUEST = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout key -out cert';

/** A throw-away certificate, since browsers speak HTTP/2 only over TLS. It needs `openssl`. */
export async function newCertificate() {
  const cwd = await mkdtemp(join(tmpdir(), 'certificate-'));
  try {
    await promisify(execFile)('openssl', REQUEST.split(' '), { cwd });
    const [key, cert] = await Promise.all(['key', 'cert'].map((name) => readFile(join(cwd, name))));
    const publicKey = new X509Certificate(cert).publicKey.export({ type: 'spki', format: 'der' });
    // Chromium is told to trust this one key. Told to ignore all errors, it would cache nothing.
    return { key, cert, fingerprint: createHash('sha256').update(publicKey).digest('base64') };
  } finally {
    await rm(cwd, { recursive: true });
  }
}
