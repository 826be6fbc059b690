"""Compile the kernels: each module of the package that has a `.pxd` beside it.

A kernel is plain Python, which can neither inline a call to another module nor mark a name as
constant. So Cython is given a flattened copy, with shared code pasted in, its generators written
out as loops, and constants worked out. The C that it makes is then pointed back at the true files
and lines, for tracebacks.
"""

import ast
import contextlib
import copy
import os
import platform
import re
import shutil
import sys
import sysconfig
from functools import cache
from itertools import filterfalse
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MACHINE = "wordindex.base.machine"
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "auto_pickle": False,
    "binding": False,
    "boundscheck": False,
    "cdivision": True,
    "infer_types": True,
    "wraparound": False,
}
Origins = dict[int, tuple[str, int]]
"""For each line of a flattened kernel, the file and the line that it came from."""


def source_of(module: str) -> Path:
    path = ROOT.joinpath(*module.split("."))
    package = path / "__init__.py"
    return package if package.exists() else path.with_suffix(".py")


def kernel_names() -> list[str]:
    paths = sorted(ROOT.glob("wordindex/**/*.pxd"))
    names = (".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths)
    return [name for name in names if name != MACHINE]


def statements_in(module: str) -> list[ast.stmt]:
    """Each one, however deep, gets its file and line as `origin`."""
    source = source_of(module)
    tree = ast.parse(source.read_text(encoding="utf-8"))
    for statement in nested_statements(tree):
        statement.origin = source.relative_to(ROOT).as_posix(), statement.lineno
    return tree.body


def nested_statements(tree: ast.AST) -> list[ast.stmt]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]


def in_place_of(old: ast.stmt, new: ast.stmt) -> ast.stmt:
    new.origin = old.origin
    return ast.copy_location(new, old)


def imported_by(statement: ast.stmt) -> str:
    return statement.module or "" if isinstance(statement, ast.ImportFrom) else ""


@cache
def constants_of(module: str) -> dict[str, int]:
    """The upper-case whole numbers that a module defines or imports, without running it."""
    constants: dict[str, int] = {}
    if module == MACHINE or not source_of(module).exists():
        return constants
    for statement in statements_in(module):
        if (home := imported_by(statement)) not in ("", module):  # a package imports its parts
            theirs = constants_of(home)
            names = (alias for alias in statement.names if alias.name in theirs)
            constants |= {alias.asname or alias.name: theirs[alias.name] for alias in names}
        elif isinstance(statement, ast.Assign):
            name = getattr(statement.targets[0], "id", "")
            with contextlib.suppress(NameError):  # it is made of more than numbers
                scope = {"__builtins__": {"ord": ord, "min": min, "max": max}, **constants}
                value = eval(ast.unparse(statement.value), scope) if name.isupper() else None
                if isinstance(value, int):
                    constants[name] = value
    return constants


class Flattener(ast.NodeTransformer):
    """Spells out a module's constants, and drops what only a type checker reads."""

    def __init__(self, module: str) -> None:
        self.constants = constants_of(module)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if isinstance(node.ctx, ast.Load) and node.id in self.constants:
            return ast.parse(repr(self.constants[node.id]), mode="eval").body
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        self.generic_visit(node)
        plain = ast.Assign([node.target], node.value) if node.value else ast.Pass()
        return in_place_of(node, plain)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)


class Inliner(ast.NodeTransformer):
    """Writes out `for ... in generator(stepper, ...)`, with the loop's body at each `yield`.

    A `yield` must end its own loop's turn, so that `continue` keeps its meaning in the body.
    """

    def __init__(self, generators: dict[str, ast.FunctionDef]) -> None:
        self.generators = generators
        self.loops = 0

    def visit_For(self, loop: ast.For) -> ast.For | list[ast.stmt]:
        self.generic_visit(loop)
        name = getattr(getattr(loop.iter, "func", None), "id", None)
        if name not in self.generators:
            return loop
        if loop.orelse or any(isinstance(each, ast.Break) for each in nested_statements(loop)):
            raise SyntaxError(f"{loop.origin}: a loop over {name} cannot have break or else")
        generator = self.visit(copy.deepcopy(self.generators[name]))
        self.loops += 1
        stepper, *parameters = (each.arg for each in generator.args.args)
        names = [node for node in ast.walk(generator) if isinstance(node, ast.Name)]
        own = {*parameters, *(node.id for node in names if isinstance(node.ctx, ast.Store))}
        renamed = {each: f"{each}_{self.loops}" for each in own}
        renamed[stepper] = loop.iter.args[0].id  # to copy an object would need the GIL
        for node in names:
            node.id = renamed.get(node.id, node.id)
        arguments = [
            in_place_of(loop, ast.Assign([ast.Name(renamed[parameter], ast.Store())], argument))
            for parameter, argument in zip(parameters, loop.iter.args[1:], strict=True)
        ]
        return arguments + BodyAtYield(loop).visit(generator).body


class BodyAtYield(ast.NodeTransformer):
    def __init__(self, loop: ast.For) -> None:
        self.loop = loop

    def visit_Expr(self, node: ast.Expr) -> ast.Expr | list[ast.stmt]:
        if not isinstance(node.value, ast.Yield):
            return node
        taken = ast.Assign([self.loop.target], node.value.value)
        return [in_place_of(self.loop, taken), *self.loop.body]


def is_generator(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.FunctionDef) and any(
        isinstance(node, ast.Yield) for node in ast.walk(statement)
    )


def flattened(module: str, pasted: set[str]) -> list[ast.stmt]:
    """A shared module, which has a `.pxi`, is pasted in once."""
    statements: list[ast.stmt] = []
    for statement in statements_in(module):
        home = imported_by(statement)
        if home and source_of(home).with_suffix(".pxi").exists():
            if home not in pasted:
                pasted.add(home)
                statements += flattened(home, pasted)
        elif home not in (MACHINE, "__future__"):
            statements.append(Flattener(module).visit(statement))
    return statements


def flatten(module: str) -> tuple[str, Origins]:
    text, origins = "from cython import nogil\n", {}
    statements = flattened(module, set())
    inliner = Inliner({each.name: each for each in statements if is_generator(each)})
    for statement in filterfalse(is_generator, statements):
        written, above = ast.unparse(inliner.visit(statement)), text.count("\n")
        before, after = nested_statements(statement), nested_statements(ast.parse(written))
        for old, new in zip(before, after, strict=True):
            origins[above + new.lineno] = old.origin
        text += f"{written}\n"
    return text, origins


def with_true_lines(c_source: str, origins: Origins) -> str:
    """Cython marks each error with a line and a place in its table of files."""
    table = re.search(r"__pyx_f\[\] = \{\n((?:.*,\n)+)", c_source)
    if not table:  # another Cython: the kernel works, and a test says that its tracebacks do not
        return c_source
    files = sorted({file for file, _ in origins.values()})

    def true_mark(mark: re.Match[str]) -> str:
        if int(mark[1]) not in origins:
            return mark[0]
        file, line = origins[int(mark[1])]
        return f"__PYX_ERR({table[1].count(',') + files.index(file)}, {line},"

    # Cython caches a frame by its line alone, which two files may now share.
    c_source = re.sub(r"= (__pyx_find_code_object\(.*\));", r"= 0 ? \1 : NULL;", c_source)
    listed = table[0] + "".join(f'  "{file}",\n' for file in files)
    return re.sub(r"__PYX_ERR\(0, (\d+),", true_mark, c_source.replace(table[0], listed))


def compiler_flags() -> list[str]:
    if sys.platform == "win32":
        return []
    # Every x86-64 processor since 2008 counts bits in one instruction; other flags stay portable.
    target = os.environ.get("ARCHFLAGS") or sysconfig.get_platform()
    x86 = platform.machine() == "x86_64" and "arm64" not in target and "universal" not in target
    return ["-O3", "-g0", *(["-mpopcnt"] if x86 else [])]


def compile_kernels(
    folder: Path, names: list[str] | None = None, flags: list[str] | None = None
) -> dict[Path, str]:
    """Compile in `folder`. Gives each extension module's file and its path in a wheel."""
    from Cython.Build import cythonize
    from setuptools import Distribution, Extension

    skipped = shutil.ignore_patterns("__pycache__", "data", "*.so", "*.pyd")
    shutil.copytree(ROOT / "wordindex", folder / "wordindex", ignore=skipped, dirs_exist_ok=True)
    flags = compiler_flags() + (flags or [])
    extensions, origins = [], {}
    for name in names or kernel_names():
        source = source_of(name).relative_to(ROOT)
        text, origins[name] = flatten(name)
        (folder / source).write_text(text, encoding="utf-8")
        extensions.append(Extension(name, [str(source)], extra_compile_args=flags))

    with contextlib.chdir(folder):
        modules = cythonize(extensions, compiler_directives=DIRECTIVES, quiet=True, force=True)
        for module in modules:
            c_file = Path(module.sources[0])
            c_file.write_text(
                with_true_lines(c_file.read_text("utf-8"), origins[module.name]), "utf-8"
            )
        command = Distribution({"ext_modules": modules}).get_command_obj("build_ext")
        command.build_lib, command.build_temp, command.parallel = "lib", "objects", True
        command.ensure_finalized()
        command.run()
        outputs = [Path(output) for output in command.get_outputs()]
    return {folder / output: output.relative_to("lib").as_posix() for output in outputs}
