// A tour as a SCORM 1.2 package: one page, and the manifest that names it.
import { strToU8, zipSync } from "fflate/browser";
import { shorten } from "../locales/format";
import { digest } from "../player/digest";
import { type Stop, toJson } from "../player/tour/stops";
import { escaped, page } from "./snippets";

const MAX_TITLE_CHARACTERS = 200;

export function scormPackage(stops: Stop[], title: string): Uint8Array<ArrayBuffer> {
  const name = `<title>${escaped(shorten(title, MAX_TITLE_CHARACTERS))}</title>`;
  const manifest = `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="tour-${digest(toJson(stops))}" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
<metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
<organizations default="course"><organization identifier="course">${name}<item identifier="tour" identifierref="page">${name}</item></organization></organizations>
<resources><resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource></resources>
</manifest>`;
  const files = { "imsmanifest.xml": strToU8(manifest), "index.html": strToU8(page({ scorm: "" }, stops)) };
  return zipSync(files) as Uint8Array<ArrayBuffer>;
}
