"""From a published reason back to the typed one, so that it can be worded afresh."""

from typing import Any, get_origin

from deduce.models import step
from techniques.core.catalogue import Catalogue
from techniques.core.geometry import Geometry
from techniques.core.reasons import Reason
from techniques.core.squares import NOWHERE


def typed_reason(published: step.Reason, catalogue: Catalogue, geometry: Geometry) -> Reason:
    """Rebuilds a `Reason` from its public model. Raises KeyError for a kind or a role that the
    catalogue does not know.
    """
    kind = catalogue.kinds[published.kind]
    if unknown := published.roles.keys() - kind.roles.keys():
        raise KeyError(min(unknown))
    fields: dict[str, Any] = dict.fromkeys(kind.roles, NOWHERE)
    fields |= {role: geometry.squares_at(places) for role, places in published.roles.items()}
    parts = [typed_reason(part, catalogue, geometry) for part in published.parts]
    # At most one field holds several parts, and it takes all that the others leave.
    several = len(parts) - len(kind.part_types) + 1
    for name, held in kind.part_types.items():
        if get_origin(held) is tuple:
            fields[name], parts = tuple(parts[:several]), parts[several:]
        else:
            fields[name], *parts = parts
    return kind(**fields)
