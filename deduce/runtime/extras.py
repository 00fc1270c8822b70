"""Optional features, and what to say when one is not installed."""

from importlib.util import find_spec

from deduce.errors import MissingExtraError

_MODULES = {
    "pictures": ("numpy", "PIL"),
    "print": ("fontTools", "reportlab", "resvg_py"),
    "serve": ("fastapi", "uvicorn"),
    "xlsx": ("openpyxl",),
}


def require_extra(extra: str, purpose: str, only: str | None = None) -> None:
    """Raises unless the extra is installed. With `only`, just that one module is required."""
    if any(find_spec(module) is None for module in ([only] if only else _MODULES[extra])):
        raise MissingExtraError(
            f"{purpose} needs the extra '{extra}'. In the hitori-deduce folder, with this "
            f"environment's pip, run: pip install '.[{extra}]'"
        )
