import { writeFileSync } from "node:fs";
import path from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";

/** Writes .gz and .br beside each text asset, which the server then sends to browsers that take them. */
export const compress = () => ({
  name: "compress",
  writeBundle({ dir }, bundle) {
    for (const [name, { code, source }] of Object.entries(bundle)) {
      if (!/\.(js|css|svg)$/.test(name)) continue;
      writeFileSync(path.join(dir, `${name}.gz`), gzipSync(code ?? source, { level: 9 }));
      writeFileSync(path.join(dir, `${name}.br`), brotliCompressSync(code ?? source));
    }
  },
});
