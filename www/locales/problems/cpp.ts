import type { Stories } from "../story";
import python from "./python";

export default {
  family: "own",
  aliases: { C语言: "" },
  en: { ...python.en, title: "Your own C++" },
  zh: { ...python.zh, title: "自己的 C++ 代码" },
} satisfies Stories;
