import { withMistakes } from "../../listings/test-cases.js";

const FIVE = "edges=A-B:3,A-C:1,A-D:5,A-E:8,B-C:6,B-D:7,C-D:4,C-E:2,D-E:0";

export default [
  ...withMistakes(["no-undo", "no-copy"], FIVE, `${FIVE}&bound=cost`, "bound=none"),
  `${FIVE}&mistake=tight-bound`,
  "edges=A->B:3,B->A:5,B->C:1,C-A:2,C->D:4,D->A:1,A->D:9,D->B:2",
  "edges=[[0,2,9],[2,0,4],[9,4,0]]&limit=1",
];
