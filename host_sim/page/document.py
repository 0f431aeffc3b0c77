"""The page as one HTML document, with its styles, fonts and modules inside it."""

import base64
import hashlib
import json
import re
from pathlib import Path

from host_sim.drawing import fonts
from host_sim.page.shell import shell

FOLDER = Path(__file__).parent
_TYPEFACES = FOLDER / "styles" / "typefaces.css"
_SIBLING = re.compile(r'\b(from|import) "\./')
_COUSIN = re.compile(r'\b(from|import) "\.\./')
_FONT = re.compile(r'url\("font:([\w-]+\.ttf)"\)')
_EARLY = 'import "scripts/language.js"; import "scripts/notices.js"; import "scripts/framed.js";'
_START = 'import "scripts/main.js"; document.documentElement.dataset.started = "";'
_POLICY = {
    "default-src": "'none'",
    "base-uri": "'none'",
    "form-action": "'none'",
    "style-src": "'unsafe-inline'",
    "img-src": "data: blob:",
    "font-src": "data:",
    "script-src": "data:",
}


def document(link: str, allowed: dict[str, str], head: str = "", tail: str = "") -> str:
    """`link` names the module that reaches Python, and `allowed` adds what it needs to the policy.

    A module in a data: URL has no folder to import from, so an import map finds its siblings.
    """
    modules = {
        f"{folder}/{path.name}": script_url(path)
        for folder in ("scripts", "link")
        for path in sorted((FOLDER / folder).glob("*.js"))
    }
    import_map = json.dumps({"imports": modules | {"#link": modules[f"link/{link}"]}})
    first = (FOLDER / "first.js").read_text("utf-8")
    policy = dict(_POLICY)
    policy["script-src"] += "".join(f" {_hash(s)}" for s in (first, import_map, _EARLY, _START))
    for name, sources in allowed.items():
        policy[name] = f"{policy.get(name, '')} {sources}".strip()
    rules = "; ".join(f"{name} {sources}" for name, sources in policy.items())
    return shell(
        f'<meta http-equiv="Content-Security-Policy" content="{rules}">\n'
        f'<meta name="referrer" content="no-referrer">\n{head}<script>{first}</script>\n'
        f"<style>{_styles()}</style>",
        f"<style>{_typefaces()}</style>\n"
        f'<script type="importmap">{import_map}</script>\n'
        f'<script type="module" async>{_EARLY}</script>\n'
        f'<script type="module">{_START}</script>\n{tail}',
    )


def data_url(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def script_url(path: Path) -> str:
    folder = path.parent.name
    source = _SIBLING.sub(rf'\1 "{folder}/', path.read_text("utf-8"))
    source = _COUSIN.sub(r'\1 "', source)
    return data_url("text/javascript", f"{source}//# sourceURL={folder}/{path.name}\n".encode())


def _styles() -> str:
    sheets = sorted(set((FOLDER / "styles").glob("*.css")) - {_TYPEFACES})
    return "\n".join(sheet.read_text("utf-8") for sheet in sheets)


def _typefaces() -> str:
    def embed(match: re.Match[str]) -> str:
        return f'url("{data_url("font/ttf", fonts.REGULAR.with_name(match[1]).read_bytes())}")'

    return _FONT.sub(embed, _TYPEFACES.read_text("utf-8"))


def _hash(script: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"
