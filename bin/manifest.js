/**
 * The manifest with the two addresses that Foundry installs from. It fetches `download` once, and reads
 * `manifest` again to look for an update.
 */
export function withAddresses(manifest, base, latest = base) {
  return {
    ...manifest,
    manifest: `${folderUrl(latest)}/system.json`,
    download: `${folderUrl(base)}/${manifest.id}.zip`,
  };
}

function folderUrl(text) {
  const url = URL.canParse(text) && new URL(text);
  if (!url || !/^https?:$/.test(url.protocol)) throw new Error(`"${text}" is not an http or https URL.`);
  if (url.search || url.hash || url.username || url.password) {
    throw new Error("A base URL takes no query, fragment or login, since file names are added to it.");
  }
  if (/\.(json|zip)$/.test(url.pathname)) throw new Error(`"${text}" names a file. Give its folder.`);
  return (url.origin + url.pathname).replace(/\/+$/, "");
}
