import type { Value } from "../../api";
import { list, ordinal } from "../format";
import type { Facts, Stories } from "../story";
import subsets from "./subsets";

const sum = ({ it, choice }: Facts): string =>
  `${it.total} + ${choice} = ${Number(it.total) + Number.parseInt(choice, 10)}`;

export const notPositiveZh = ([position, item, max]: Value[]): string =>
  `第 ${position} 个元素是“${item}”，但每个元素都必须是 1 到 ${max} 之间的整数`;

export default {
  en: {
    title: "Subset sum",
    unnamedLevel: (number) => `${ordinal(number)} item`,
    cuts: { ...subsets.en.cuts, overshoot: "over the target" },
    task: ({ it }) => `Find every way to make ${it.target} from ${list(it.items as Value[])}.`,
    choose: ({ it, choice }) => `Choose ${choice}: the sum rises to ${it.total}.`,
    undo: ({ it, choice }) => `Undo: take ${choice} off the path, and the sum falls to ${it.total}.`,
    reject: {
      ...subsets.en.reject,
      overshoot: (facts) => `Reject ${facts.choice}: ${sum(facts)} overshoots ${facts.it.target}.`,
    },
    none: ({ it }) => `No choice of items adds up to ${it.target}.`,
    presets: { reused: "Items may be reused", coins: "Change for 100" },
  },
  zh: {
    title: "子集和",
    unnamedLevel: (number) => `第 ${number} 个`,
    cuts: { ...subsets.zh.cuts, overshoot: "超过目标" },
    task: ({ it }) => `从 ${list(it.items as Value[])} 中选数，找出和为 ${it.target} 的所有方法。`,
    choose: ({ it, choice }) => `做选择：加入 ${choice}，和变为 ${it.total}。`,
    undo: ({ it, choice }) => `撤销选择：去掉 ${choice}，和回到 ${it.total}。`,
    reject: { ...subsets.zh.reject, overshoot: (facts) => `剪枝：${sum(facts)}，超过了 ${facts.it.target}。` },
    none: ({ it }) => `怎么选都凑不出 ${it.target}。`,
    faults: {
      "not-positive": notPositiveZh,
      "too-many-terms": ([max]) => `重复使用元素时，一个和最多 ${max} 项，请减小目标`,
      "too-many-sums": () => "重复使用元素时凑法多到数不完，请减小目标或减少元素",
    },
    presets: { reused: "元素可以重复使用", coins: "用硬币凑 100" },
  },
} satisfies Stories;
