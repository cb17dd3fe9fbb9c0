// A tour as a SCORM 1.2 package: one page, and the manifest that names it.
import { createZip } from "littlezipper";
import { digest, type Stop, toJson } from "../player/stops";
import { escaped, page } from "./snippets";

export function scormPackage(stops: Stop[], title: string): Promise<Uint8Array<ArrayBuffer>> {
  const name = `<title>${escaped(title)}</title>`;
  const manifest = `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="tour-${digest(toJson(stops))}" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
<metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
<organizations default="course"><organization identifier="course">${name}<item identifier="tour" identifierref="page">${name}</item></organization></organizations>
<resources><resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource></resources>
</manifest>`;
  const files = [
    { path: "imsmanifest.xml", data: manifest },
    { path: "index.html", data: page({ scorm: "" }, stops) },
  ];
  return createZip(files) as Promise<Uint8Array<ArrayBuffer>>;
}
