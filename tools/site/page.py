"""Fills in index.html, for the site and for the single file."""

import base64
import hashlib
import html
import json
import re
from pathlib import Path
from urllib.parse import urljoin

from gomoku_core import messages
from tools.paths import WEB
from tools.site.archives import Files, gzipped
from tools.site.shell import parts as shell_parts

SITE_HEAD = """\
<link rel="manifest" href="manifest.webmanifest">
<link rel="apple-touch-icon" href="icon-180.png">
<meta property="og:image" content="{preview}">
<meta name="twitter:card" content="summary_large_image">"""


def site_page(shell: Path, release: dict[str, object], site_url: str) -> bytes:
    preview = urljoin(site_url.rstrip("/") + "/", "preview.png") if site_url else "preview.png"
    policy = {
        "connect-src": "'self'",
        "img-src": "'self' data:",
        "manifest-src": "'self'",
        "worker-src": "'self' blob:",
    }
    head = SITE_HEAD.format(preview=html.escape(preview))
    return _page(shell, release, policy, head=head, assets="")


def single_page(shell: Path, release: dict[str, object], assets: Files) -> bytes:
    """Each asset stands gzipped in an inert script element, whose id is its path on the site."""
    elements = "\n".join(
        f'<script type="application/gzip" id="{path}">{_base64(gzipped(data))}</script>'
        for path, data in assets.items()
    )
    policy = {"img-src": "data:", "worker-src": "blob:"}
    return _page(shell, release | {"singleFile": True}, policy, head="", assets=elements)


def sha256(data: bytes) -> str:
    """A digest as a Content-Security-Policy and an integrity check want it."""
    return f"sha256-{_base64(hashlib.sha256(data).digest())}"


def _page(shell: Path, release: dict[str, object], policy: dict[str, str], **parts: str) -> bytes:
    # The shell's core is inline, so one request draws the board, and it cannot be half updated.
    support, script, style = (
        (shell / name).read_text("utf-8") for name in ("support.js", "page.js", "page.css")
    )
    frame = (shell / "frame.js").read_text("utf-8")
    scripts = [support, script, frame, *(part.decode() for part in shell_parts(shell).values())]
    policy = {
        "default-src": "'none'",
        "base-uri": "'none'",
        "form-action": "'none'",
        "script-src": " ".join([*map(_allow, scripts), "'wasm-unsafe-eval'"]),
        "style-src": _allow(style),
    } | policy
    parts |= {
        "policy": "; ".join(f"{directive} {sources}" for directive, sources in policy.items()),
        "icon": f"data:image/svg+xml;base64,{_base64((WEB / 'public/icon.svg').read_bytes())}",
        "support": support,
        "script": script,
        "style": style,
        "release": json.dumps(release, separators=(",", ":")).replace("<", "\\u003c"),
    }
    for language in messages.LANGUAGES:
        wording = messages.catalogue(language).items()
        parts |= {f"{language}:{key}": html.escape(text) for key, text in wording}
    template = (WEB / "index.html").read_text("utf-8")
    return re.sub(r"\{\{(.+?)\}\}", lambda blank: parts[blank[1]], template).encode()


def _allow(inline: str) -> str:
    return f"'{sha256(inline.encode())}'"


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
