"""Adds the built site to the sdist and to the installable wheel."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SITE_IN_PACKAGE = "gomoku_core/site"


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install serves dist/, and an unpacked sdist has the site already.
        if version == "editable" or Path(self.root, SITE_IN_PACKAGE).exists():
            return
        sys.path.insert(0, self.root)
        from tools.environment import install_node_packages
        from tools.site.assembly import built_site

        install_node_packages()
        build_data["force_include"][str(built_site())] = SITE_IN_PACKAGE
