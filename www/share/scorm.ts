// A tour as a SCORM 1.2 package: one page, and the manifest that names it.

import { strToU8, Zip, ZipDeflate } from "fflate/browser";
import type { Piece } from "../addon";
import { yieldToBrowser } from "../engine/slices";
import { shorten } from "../locales/format";
import { digest } from "../player/digest";
import { type Stop, toJson } from "../player/tour/stops";
import { escaped, page } from "./snippets";

const MAX_TITLE_CHARACTERS = 200;

/** This much is compressed within a frame. */
const CHUNK_BYTES = 1 << 17;

/** Each file is given in pieces. */
async function zipped(files: Record<string, Piece[]>): Promise<BlobPart[]> {
  const parts: BlobPart[] = [];
  const zip = new Zip((_, part) => parts.push(part as Uint8Array<ArrayBuffer>));
  for (const [name, pieces] of Object.entries(files)) {
    const file = new ZipDeflate(name);
    zip.add(file);
    for (const piece of pieces) {
      const bytes = typeof piece === "string" ? strToU8(piece) : piece;
      for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
        file.push(bytes.subarray(start, start + CHUNK_BYTES));
        await yieldToBrowser();
      }
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  return parts;
}

export function scormPackage(stops: Stop[], title: string, addons: Piece[]): Promise<BlobPart[]> {
  const name = `<title>${escaped(shorten(title, MAX_TITLE_CHARACTERS))}</title>`;
  const manifest = `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="tour-${digest(toJson(stops))}" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
<metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
<organizations default="course"><organization identifier="course">${name}<item identifier="tour" identifierref="page">${name}</item></organization></organizations>
<resources><resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource></resources>
</manifest>`;
  return zipped({ "imsmanifest.xml": [manifest], "index.html": page({ scorm: "" }, stops, addons) });
}
