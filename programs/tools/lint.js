// Checks the Python. tools/lint.js calls this. `pip install -r programs/tools/requirements.txt` installs the tools.
import { run } from "../../tools/shell.js";

export default function lint() {
  run("ruff", ["format", "--check", "programs"]);
  run("ruff", ["check", "programs"]);
  run("mypy", ["--config-file", "programs/pyproject.toml"]);
}
