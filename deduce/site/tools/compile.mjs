// Turns NAME.source.zip into NAME.zip, with bytecode for source, in the folder that holds Pyodide.
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
// Leave column numbers for tracebacks out of the bytecode: they would add a sixth to its size.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/build", folder);
pyodide.runPython(`
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

for name in ("python", "library", "pictures"):
    with ZipFile(f"/build/{name}.source.zip") as old, ZipFile(f"/build/{name}.zip", "w") as new:
        for path in old.namelist():
            content = old.read(path)
            if path.endswith(".py"):
                # Our docstrings are data, and our assertions must hold here too.
                level = 0 if path.startswith(("deduce/", "techniques/")) else 2
                code = compile(content, path, "exec", dont_inherit=True, optimize=level)
                path, content = path + "c", UNCHECKED + marshal.dumps(code)
            new.writestr(ZipInfo(path), content, ZIP_DEFLATED)
`);
