import { bundle as bundleScript, folderModule } from "../../tools/bundle.js";

/** The visualizer's bundler, with what the recorders need besides. */
export function bundle(entry, options) {
  return bundleScript(entry, {
    loader: { ".py": "text", ".h": "text" },
    plugins: [
      folderModule("gallery-entries", "programs/gallery", "/entry.json"),
      folderModule("gallery-models", "programs/gallery", ".listing"),
    ],
    // Clang's package has a branch for Node, and finds its files against its own address.
    external: ["node:fs/promises"],
    define: { "import.meta.url": '"https://package.invalid/"' },
    ...options,
  });
}
