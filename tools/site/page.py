"""Fills in index.html, for the site and for the single file."""

import base64
import hashlib
import html
import json
import re
from pathlib import Path
from urllib.parse import urljoin

from gomoku_core.messages import LANGUAGES, catalogue, word
from tools.paths import WEB
from tools.site.archives import Files, gzipped

RELAY_SOURCES = "wss: ws://127.0.0.1:* ws://localhost:*"
"""An invitation can name any relay. Bots run in a frame whose own policy allows none."""

MANIFEST = "manifest.webmanifest"

SITE_HEAD = """\
<link rel="manifest" href="manifest.webmanifest">
<link rel="apple-touch-icon" href="icon-180.png">
<meta property="og:image" content="{preview}">
<meta name="twitter:card" content="summary_large_image">"""


def site_page(shell: Path, release: dict[str, object], site_url: str, modules: list[str]) -> bytes:
    """`modules` are the paths of the page's entry point, and then of what it imports."""
    preview = urljoin(site_url.rstrip("/") + "/", "preview.png") if site_url else "preview.png"
    policy = {
        "connect-src": f"'self' {RELAY_SOURCES}",
        "img-src": "'self' data:",
        "manifest-src": "'self'",
        "worker-src": "'self' blob:",
    }
    head = SITE_HEAD.format(preview=html.escape(preview))
    head += "".join(f'\n<link rel="modulepreload" href="{path}">' for path in modules)
    scripts = f'<script type="module" src="{modules[0]}"></script>'
    preload, folder = (shell / "preload.js").read_text("utf-8"), modules[0].rpartition("/")[0]
    wording = json.loads((shell / "modules.json").read_bytes())["wording"]
    paths = json.dumps({language: f"{folder}/{name}" for language, name in wording})
    head += f"\n<script data-files='{paths}'>{preload}</script>"
    sources = f"'self' {_hash_source(preload)}"
    return _page(shell, release, policy, sources, head=head, scripts=scripts)


def single_page(shell: Path, release: dict[str, object], assets: Files) -> bytes:
    """Each asset is held gzipped in an inert script element, whose id is its path on the site."""
    elements = "\n".join(
        f'<script type="application/gzip" id="{path}">{_base64(gzipped(data))}</script>'
        for path, data in assets.items()
    )
    policy = {"connect-src": RELAY_SOURCES, "img-src": "data:", "worker-src": "blob:"}
    script = (shell / "page.js").read_text("utf-8")
    release = release | {"singleFile": True, "features": []}
    scripts = f"<script>{script}</script>\n{elements}"
    return _page(shell, release, policy, _hash_source(script), head="", scripts=scripts)


def manifests() -> Files:
    """The installed app's manifest in each language. The page links to the one in use."""
    common = json.loads((WEB / "public" / MANIFEST).read_bytes())
    keys = {"name": "app.title", "short_name": "app.name", "description": "app.description"}
    return {
        MANIFEST if language == "en" else MANIFEST.replace(".", f".{language}."): json.dumps(
            common | {"lang": language} | {name: word(key, language) for name, key in keys.items()},
            ensure_ascii=False,
        ).encode()
        for language in LANGUAGES
    }


def sha256(data: bytes) -> str:
    """A hash in the form that a Content-Security-Policy and an integrity check use."""
    return f"sha256-{_base64(hashlib.sha256(data).digest())}"


def _page(
    shell: Path,
    release: dict[str, object],
    policy: dict[str, str],
    script_source: str,
    **parts: str,
) -> bytes:
    style_file = "page.css" if release.get("singleFile") else "play.css"
    support, style = ((shell / name).read_text("utf-8") for name in ("support.js", style_file))
    inline = [support, *json.loads((shell / "modules.json").read_bytes())["scripts"]]
    policy = {
        "default-src": "'none'",
        "base-uri": "'none'",
        "form-action": "'none'",
        "script-src": " ".join([script_source, *map(_hash_source, inline), "'wasm-unsafe-eval'"]),
        "style-src": _hash_source(style),
    } | policy
    parts |= {
        "policy": "; ".join(f"{directive} {sources}" for directive, sources in policy.items()),
        "icon": f"data:image/svg+xml;base64,{_base64((WEB / 'public/icon.svg').read_bytes())}",
        "support": support,
        "style": style,
        "release": json.dumps(release, separators=(",", ":")).replace("<", "\\u003c"),
    }
    # These are shown when no script can choose a language.
    for key in filter(lambda key: key.startswith("app."), catalogue("en")):
        texts = {language: html.escape(word(key, language)) for language in LANGUAGES}
        parts[f"en:{key}"] = texts["en"]
        parts[f"all:{key}"] = "".join(f'<p lang="{tag}">{text}</p>' for tag, text in texts.items())
    parts["names"] = " · ".join(dict.fromkeys(word("app.name", each) for each in LANGUAGES))
    template = (WEB / "index.html").read_text("utf-8")
    return re.sub(r"\{\{(.+?)\}\}", lambda blank: parts[blank[1]], template).encode()


def _hash_source(inline: str) -> str:
    return f"'{sha256(inline.encode())}'"


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
