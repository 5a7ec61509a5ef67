// Runs inline, and asks for the wording of the browser's language while the page's code loads.

import { closestLanguage } from "./languages";

const files: Record<string, string> = JSON.parse(document.currentScript?.dataset.files ?? "");
const href = files[closestLanguage(Object.keys(files), navigator.languages)];
document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
