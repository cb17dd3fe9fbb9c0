import type { Stories } from "../story";
import python from "./python";

export default {
  family: "own",
  aliases: { "JS · Node": "" },
  en: { ...python.en, title: "Your own JavaScript" },
  zh: { ...python.zh, title: "自己的 JavaScript 代码" },
} satisfies Stories;
