import calculator from "./examples/Calculator.g4";
import json from "./examples/Json.g4";
import lookahead from "./examples/Lookahead.g4";
import peopleCode from "./examples/PeopleCode.g4";

export interface Example {
  title: string;
  grammar: string;
  input: string;
  /** The view that shows its point. */
  view: string;
}

export const DEFAULT_GRAMMAR: Example = {
  title: "Calculator with left recursion",
  grammar: calculator,
  input: "# The area of a circle\narea = 3.14 * (r + 1) ^ 2;\n",
  view: "tree",
};

export const EXAMPLES: Example[] = [
  { title: "a* b | a* c", grammar: lookahead, input: "a a a a a a c\n", view: "profile" },
  DEFAULT_GRAMMAR,
  {
    title: "PeopleCode ambiguity",
    grammar: peopleCode,
    input: "If &total = 0 Then\n    &total = &price + 1;\nEnd-If;\n",
    view: "ambiguities",
  },
  {
    title: "JSON",
    grammar: json,
    input: '{\n  "name": "Phront",\n  "versions": [5.2, 8.6]\n}\n',
    view: "tree",
  },
];
