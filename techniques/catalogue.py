"""Every technique: the named ones, then search, then the two that are not deductions."""

from techniques.loose.choice import CHOICE
from techniques.loose.no_twin import NO_TWIN
from techniques.named import NAMED
from techniques.what_if.chain import WHAT_IF
from techniques.what_if.nested import NESTED_WHAT_IF

CATALOGUE = (*NAMED, WHAT_IF, NESTED_WHAT_IF, NO_TWIN, CHOICE)
RANK = {technique: rank for rank, technique in enumerate(CATALOGUE)}
BY_NAME = {
    name: technique for technique in CATALOGUE for name in (technique.name, *technique.aliases)
}
