"""A QTI 1.2 package for Canvas: a quiz with a group of variants for each item."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

from ..exam.archives import zipped
from ..exam.manifest import Manifest
from .canvas_items import Variant, variant
from .qti import IDENT, POINTS
from .slots import pools

__all__ = ["package", "variant"]


def _groups(manifest: Manifest, variants: Sequence[Sequence[Variant]]) -> Iterable[str]:
    for q, pool in enumerate(pools(manifest), 1):
        own = [variants[p][n] for p, n in pool.variants]
        for p, first in enumerate(own[0].parts):
            items = [variant.parts[p] for variant in own if p < len(variant.parts)]
            size = min(max(own.needed for own in items), max(len(own.xml) for own in items))
            for k in range(size):
                ident = f"q{q}p{p + 1}i{k + 1}"
                title = escape(pool.title + f" {first.part}" * (len(own[0].parts) > 1) + f" {k + 1}" * (size > 1))
                points = f"{first.points / size:.4g}"
                body = "".join(
                    item.xml[k % len(item.xml)]
                    .replace(IDENT, f'ident="{ident}v{v}" title="{title} v{v}"', 1)
                    .replace(POINTS, points, 1)
                    for v, item in enumerate(items, 1)
                )
                yield (
                    f'<section ident="{ident}" title="{title}"><selection_ordering><selection>'
                    f"<selection_number>{pool.draws}</selection_number><selection_extension><points_per_item>{points}"
                    f"</points_per_item></selection_extension></selection></selection_ordering>\n{body}</section>\n"
                )


def package(manifest: Manifest, variants: Sequence[Sequence[Any]]) -> bytes:
    ident = "quiz" + manifest.digest()[:16]
    title, minutes = escape(manifest.cover["title"]), manifest.cover.get("minutes")
    assessment = (
        f'<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">'
        f'<assessment ident="{ident}" title="{title}">'
        f'<section ident="root_section">\n'
        f"{''.join(_groups(manifest, variants))}</section></assessment></questestinterop>"
    )
    drawn = {f"images/{name}": data for paper in variants for own in paper for name, data in own.files.items()}
    images = {name: drawn[name] for name in re.findall(r"/(images/[0-9a-f]{16}\.\w+)", assessment) if name in drawn}
    meta = (
        f'<quiz identifier="{ident}" xmlns="http://canvas.instructure.com/xsd/cccv1p0"><title>{title}</title>'
        "<quiz_type>assignment</quiz_type>"
        "<shuffle_answers>false</shuffle_answers><allowed_attempts>1</allowed_attempts>"
        # Else a student who submits early sees the worked solutions while the quiz is open.
        f"<hide_results>always</hide_results><available>false</available>"
        f"{f'<time_limit>{minutes}</time_limit>' * bool(minutes)}</quiz>"
    )
    pictures = "".join(
        f'<resource identifier="img{n}" type="webcontent" href="{name}"><file href="{name}"/></resource>'
        for n, name in enumerate(images)
    )
    listing = (
        f'<manifest identifier="m{ident}" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"><metadata>'
        "<schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata><organizations/><resources>"
        f'<resource identifier="{ident}" type="imsqti_xmlv1p2"><file href="{ident}/{ident}.xml"/>'
        f'<dependency identifierref="meta{ident}"/></resource><resource identifier="meta{ident}" '
        f'type="associatedcontent/imscc_xmlv1p1/learning-application-resource" href="{ident}/assessment_meta.xml">'
        f'<file href="{ident}/assessment_meta.xml"/></resource>{pictures}</resources></manifest>'
    )
    documents = {"imsmanifest.xml": listing, f"{ident}/{ident}.xml": assessment, f"{ident}/assessment_meta.xml": meta}
    files = {
        name: f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode() for name, text in documents.items()
    } | images
    return zipped(files)
