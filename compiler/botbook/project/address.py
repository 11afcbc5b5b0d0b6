"""Where a project's site is published, if it says so."""

from pathlib import Path

import yaml

CONFIG = "site/mkdocs.yml"


def site_address(root: Path | None) -> str:
    """MkDocs's `site_url`. A file that does not read is MkDocs's to report."""
    try:
        settings = yaml.load((root / CONFIG).read_bytes(), yaml.BaseLoader) if root else None
    except (OSError, yaml.YAMLError):
        return ""
    address = settings.get("site_url") if isinstance(settings, dict) else None
    return address if isinstance(address, str) else ""
